// CTest runs this with no display. Run it by hand on a desktop to test interop as well.
#include <QDropEvent>
#include <QMimeData>
#include <QScopeGuard>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include "blur_reference.hpp"
#include "blur_window.hpp"
#include "require_gpu.h"

class BlurWindowTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  QImage picture_{720, 360, QImage::Format_RGBX8888};
  std::unique_ptr<BlurWindow> window_;
  GpuView* view_ = nullptr;

  bool is_blurred(QImage result, int radius) const {
    result.convertTo(picture_.format());
    const auto pitch = static_cast<std::size_t>(picture_.bytesPerLine());
    return result.size() == picture_.size() && blur_error(picture_.bits(), result.bits(), picture_.width(), picture_.height(), pitch, radius) <= 1;
  }

  bool shows(int radius) const { return is_blurred(view_->grab().toImage(), radius); }

private Q_SLOTS:
  void initTestCase() {
    const int missing = require_gpu();
    if (missing == GPU_MISSING) QSKIP("No GPU");
    QVERIFY(!missing);
    draw_test_picture(picture_.bits(), picture_.width(), picture_.height());
    QVERIFY(picture_.save(folder_.filePath("in.png")));
  }

  void init() {
    window_ = std::make_unique<BlurWindow>(5);
    view_ = window_->findChild<GpuView*>();
    window_->show();
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
    view_->setFixedSize(picture_.size() / view_->devicePixelRatioF()); // one pixel to one

    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(folder_.filePath("in.png"))});
    using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Point(), Qt::CopyAction, &file, Qt::LeftButton, Qt::NoModifier);
    QDropEvent drop(QPointF(), Qt::CopyAction, &file, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(window_.get(), &enter);
    QCoreApplication::sendEvent(window_.get(), &drop);
    QTRY_VERIFY_WITH_TIMEOUT(window_->findChild<QLabel*>("status")->text().contains("720 x 360"), 60'000);
    QTRY_VERIFY(shows(5));
  }

  void cleanup() { window_.reset(); }

  void a_quick_drag_skips_to_its_end() {
    qInfo() << view_->path();
    QSignalSpy drawn(window_.get(), &BlurWindow::drawn);
    for (int radius = 6; radius <= 20; ++radius) window_->findChild<QSlider*>()->setValue(radius);
    QTRY_VERIFY(shows(20));
    QVERIFY(drawn.count() <= 2);
  }

  void saves_the_newest_radius() {
    window_->findChild<QSlider*>()->setValue(11);
    window_->save(folder_.filePath("out.png"));
    QVERIFY(QSignalSpy(window_.get(), &BlurWindow::saved).wait());
    QVERIFY(is_blurred(QImage(folder_.filePath("out.png")), 11));
  }

  void keeps_its_picture_after_a_bad_file() {
    window_->open(QCoreApplication::applicationFilePath());
    QVERIFY(QSignalSpy(window_.get(), &BlurWindow::failed).wait());
    QVERIFY(window_->findChild<QLabel*>("problem")->text().contains("not a picture"));
    window_->findChild<QSlider*>()->setValue(0);
    QTRY_VERIFY(shows(0));
  }

  void survives_a_new_context_and_the_end_of_interop() {
    const bool had_interop = view_->uses_interop();
    QWidget* const home = view_->parentWidget();
    view_->setParent(nullptr); // another window has another OpenGL context
    view_->show();
    const auto go_home = qScopeGuard([&] { view_->setParent(home); });
    QTRY_VERIFY(shows(5));
    QCOMPARE(view_->uses_interop(), had_interop);
    view_->copy_through_host("a test");
    QTRY_VERIFY(shows(5));
  }

  void stays_alive_and_closes_during_a_slow_kernel() {
    const auto started = std::make_shared<QSemaphore>(), may_end = std::make_shared<QSemaphore>();
    const auto slow = [=](void*, void*) {
      started->release();
      may_end->acquire();
      return 0;
    };
    view_->draw({picture_.size(), slow, {}});
    const QSemaphoreReleaser at_the_end(*may_end);
    QTRY_VERIFY(started->available());
    QVERIFY(shows(5));
    QVERIFY(window_->close());
  }
};

QTEST_MAIN(BlurWindowTest)
#include "blur_window_test.moc"
