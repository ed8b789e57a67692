// CTest runs this with no display. Run it by hand on a desktop to test interop as well.
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <random>

#include "colorize_reference.hpp"
#include "colorize_window.hpp"
#include "require_gpu.h"

using namespace {{ project.id }};

class ColorizeWindowTest : public QObject {
  Q_OBJECT

  static constexpr int patience = 60'000; // ms; CUDA's start can be slow

  // Noise, in which a missed or repeated frame shows.
  static std::vector<std::uint16_t> make_frame(std::size_t pixels, unsigned number) {
    std::mt19937 engine(number);
    std::vector<std::uint16_t> frame(pixels);
    for (auto& pixel : frame) pixel = static_cast<std::uint16_t>(engine());
    return frame;
  }

  static void push_frames(FrameQueue& queue, std::size_t pixels, unsigned count) {
    for (unsigned number = 0; number < count; ++number) queue.push(make_frame(pixels, number).data(), 2 * pixels);
  }

  static bool is_result_of(unsigned count, QSize size, QImage picture) {
    const auto pixels = static_cast<std::size_t>(size.width() * size.height());
    ColorizeReference reference;
    for (unsigned number = 0; number < count; ++number) reference.add(make_frame(pixels, number).data(), pixels, 1.0f / 64);
    picture.convertTo(QImage::Format_RGBX8888);
    return picture.size() == size && reference.error_of(picture.constBits(), 30000, 32000) <= 1;
  }

  static void open(ColorizeWindow& window, QSize size) {
    window.findChild<QSpinBox*>("width")->setValue(size.width());
    window.findChild<QSpinBox*>("height")->setValue(size.height());
    window.findChild<QSlider*>("average")->setValue(64);
    window.findChild<QSlider*>("window")->setValue(30000);
    window.findChild<QSlider*>("level")->setValue(32000);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    window.start();
  }

  static QImage shown_by(ColorizeWindow& window, QSize size) {
    auto* const view = window.findChild<GpuView*>();
    view->setFixedSize(size / view->devicePixelRatioF()); // one pixel to one
    return view->grab().toImage();
  }

private Q_SLOTS:
  void initTestCase() {
    const int missing = require_gpu();
    if (missing == GPU_MISSING) QSKIP("No GPU");
    QVERIFY(!missing);
  }

  void processes_every_frame_while_the_window_is_blocked() {
    const QSize size(160, 90);
    QSemaphore all_pushed;
    ColorizeWindow window([&](FrameQueue& queue, const Setup& setup) {
      push_frames(queue, setup.pixels(), 150); // more than the queue holds
      all_pushed.release();
    });
    open(window, size);
    QVERIFY(all_pushed.tryAcquire(1, patience));

    QTRY_VERIFY_WITH_TIMEOUT(window.progress().has_ended, patience);
    QVERIFY(window.findChild<QLabel*>("status")->text().startsWith("Received 150  |  Processed 150"));
    QVERIFY(window.progress().counts.lost == 0);
    QTRY_VERIFY(is_result_of(150, size, shown_by(window, size)));
    QVERIFY(window.progress().shown > 0);
    qInfo() << window.findChild<GpuView*>()->path();

    const QTemporaryDir folder;
    window.save(folder.filePath("out.png"));
    QVERIFY(QSignalSpy(&window, &ColorizeWindow::saved).wait());
    QVERIFY(is_result_of(150, size, QImage(folder.filePath("out.png"))));
  }

  void a_new_size_begins_a_new_run() {
    ColorizeWindow window([](FrameQueue& queue, const Setup& setup) {
      push_frames(queue, setup.pixels(), 5);
      queue.wait_until_closed();
    });
    open(window, {64, 48});
    QTRY_VERIFY_WITH_TIMEOUT(window.progress().shown > 0, patience);
    window.findChild<QSpinBox*>("width")->setValue(100);
    QTRY_VERIFY_WITH_TIMEOUT(is_result_of(5, {100, 48}, shown_by(window, {100, 48})), patience);
  }

  void says_why_a_run_ended() {
    ColorizeWindow window([](FrameQueue& queue, const Setup& setup) {
      push_frames(queue, setup.pixels(), 3);
      push_frames(queue, setup.pixels() / 2, 1);
    });
    open(window, {64, 48});
    QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QLabel*>("problem")->text().contains("another size"), patience);
    QVERIFY(window.progress().counts.processed == 3);
  }

  void stops_starts_and_closes_in_mid_run() {
    ColorizeWindow window;
    open(window, {64, 48});
    QTRY_VERIFY_WITH_TIMEOUT(window.progress().shown > 1, patience);
    window.stop();
    QTRY_VERIFY_WITH_TIMEOUT(window.progress().has_ended, patience);
    QVERIFY(window.progress().counts.processed == window.progress().counts.received);
    window.start();
    QTRY_VERIFY_WITH_TIMEOUT(window.progress().shown > 1, patience);
    QVERIFY(window.close());
  }
};

QTEST_MAIN(ColorizeWindowTest)
#include "colorize_window_test.moc"
