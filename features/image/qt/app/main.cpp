#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <iostream>
#include <optional>

#include "{{ project.id }}/blur.h"

#include "about.hpp"
#include "blur_files.hpp"
#include "blur_window.hpp"
#include "describe.hpp"
#include "parent_console.hpp"

static int fail_with(int status, const QString& problem) {
  std::cerr << problem.toLocal8Bit().constData() << '\n';
  return status;
}

static int blur_file(const QString& input, int radius, const QString& output) {
  if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(output)) { // this follows links
    return fail_with(2, "--output names the picture itself, which would be lost. Give the result another name.");
  }
  QImage picture;
  if (const QString problem = read_picture(input, picture); !problem.isEmpty()) return fail_with(1, problem);
  const SaveResult result = save_blurred(std::move(picture), radius, output);
  if (result.problem.isEmpty()) return 0;
  return fail_with(result.is_refusal ? 2 : 1, result.problem);
}

int main(int argc, char** argv) {
  use_parent_console();
  // A QCoreApplication needs no display, so all but the window works over ssh too.
  std::optional<QCoreApplication> core(std::in_place, argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription(QString::fromUtf8(program_description));
  parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
  parser.addPositionalArgument("picture", "The file to open, in place of the test picture.", "[picture]");
  const QString radii = QString("0 to %1").arg({{ project.ID }}_BLUR_MAX_RADIUS);
  parser.addOptions({
      {"radius", "The blur's reach in pixels, " + radii + ".", "N", QString::number(default_radius)},
      {"output", "Saves the blurred picture, and opens no window.", "file"},
      {"platform", "Qt's platform plugin, such as xcb or wayland.", "name"},
      {"style", "Qt's widget style, such as fusion.", "name"},
      {"version", "Displays what a bug report needs."},
  });
  const QCommandLineOption help = parser.addHelpOption();
  if (!parser.parse(QCoreApplication::arguments())) return fail_with(2, parser.errorText() + " See --help.");
  if (parser.isSet(help) || parser.isSet("help-all")) parser.showHelp();
  if (parser.isSet("version")) {
    std::cout << describe_build();
    return 0;
  }

  bool is_number = false;
  const int radius = parser.value("radius").toInt(&is_number);
  if (!is_number || radius < 0 || radius > {{ project.ID }}_BLUR_MAX_RADIUS) {
    return fail_with(2, QString("--radius needs a whole number from %1, not '%2'.").arg(radii, parser.value("radius")));
  }
  const QStringList files = parser.positionalArguments();
  if (files.size() > 1 || files.contains("")) return fail_with(2, "Name one picture. The result's name goes after --output.");

  if (parser.isSet("output")) return blur_file(files.value(0), radius, parser.value("output"));

  core.reset();
#if QT_VERSION_MAJOR < 6
  QApplication::setAttribute(Qt::AA_EnableHighDpiScaling);
#endif
  const QApplication application(argc, argv);
  BlurWindow window(radius);
  window.open({}); // stays if the file fails
  if (!files.isEmpty()) window.open(files[0]);
  window.show();
  return QApplication::exec();
}
