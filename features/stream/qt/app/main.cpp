#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "about.hpp"
#include "colorize_window.hpp"
#include "describe.hpp"
#include "parent_console.hpp"

namespace {

// A QCoreApplication needs no display, so --help and --version work over ssh too.
bool answer_without_window(int argc, char** argv) {
  const QCoreApplication core(argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription(QString::fromUtf8(program_description));
  const QCommandLineOption help = parser.addHelpOption();
  const QCommandLineOption version("version", "Displays what a bug report needs.");
  parser.addOption(version);
  // Other options, such as -platform, are QApplication's.
  static_cast<void>(parser.parse(QCoreApplication::arguments()));
  if (parser.isSet(help)) parser.showHelp();
  if (parser.isSet(version)) std::cout << describe_build();
  return parser.isSet(version);
}

} // namespace

int main(int argc, char** argv) {
  use_parent_console();
  if (answer_without_window(argc, argv)) return 0;
#if QT_VERSION_MAJOR < 6
  QApplication::setAttribute(Qt::AA_EnableHighDpiScaling);
#endif
  const QApplication application(argc, argv);
  {{ project.id }}::ColorizeWindow window;
  window.show();
  window.start();
  return QApplication::exec();
}
