#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QThreadPool>

#include "main_window.hpp"
#include "require_gpu.h"

// Otherwise the test is marked as skipped, or as failed where a GPU is required.
static bool has_gpu() {
  const int missing = require_gpu();
  if (missing == GPU_MISSING) QTest::qSkip("No GPU", __FILE__, __LINE__);
  if (missing == 1) QTest::qFail("No GPU", __FILE__, __LINE__);
  return !missing;
}

class WindowTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void shows_devices_or_the_reason() {
    std::vector<Device> devices;
    const int status = describe_devices(devices);
    const MainWindow window;
    QCOMPARE(window.findChild<QComboBox*>("device")->count(), static_cast<int>(devices.size()));
    QCOMPARE(window.findChild<QPushButton*>("run")->isEnabled(), status == 0);
    const std::string shown = window.findChild<QLabel*>("result")->text().toStdString();
    QCOMPARE(shown == describe_error(status), status != 0);
  }

  void runs_and_verifies() {
    if (!has_gpu()) return;
    MainWindow window;
    QSignalSpy finished(&window, &MainWindow::finished);
    auto* const run = window.findChild<QPushButton*>("run");
    QTest::mouseClick(run, Qt::LeftButton);
    QVERIFY(!run->isEnabled()); // the click returned before the work was done

    QVERIFY(finished.wait(60'000));
    QVERIFY2(finished[0][0].toBool(), qPrintable(window.findChild<QLabel*>("result")->text()));
    QVERIFY(run->isEnabled());
  }

  void survives_closing_mid_run() {
    if (!has_gpu()) return;
    {
      MainWindow window;
      window.show();
      window.findChild<QSpinBox*>("size")->setValue(1 << 24);
      QTest::mouseClick(window.findChild<QPushButton*>("run"), Qt::LeftButton);
      QVERIFY(window.close());
    }
    QCoreApplication::processEvents(); // a signal for the dead window would arrive here
    QVERIFY(QThreadPool::globalInstance()->waitForDone(1000));
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
