#include "blur_files.hpp"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>
#include <QSaveFile>

#include "{{ project.id }}/blur.h"
#include "{{ project.id }}/device.h"

#include "../src/blur_reference.hpp"
#include "describe.hpp"

QString problem_of(int status) { return status ? QString::fromStdString(describe_error(status)) : QString(); }

QString problem_opening(const QString& path, const QString& problem) {
  if (path.isEmpty() || problem.isEmpty()) return problem;
  return QObject::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), problem);
}

QString name_patterns(const QList<QByteArray>& formats) { return "*." + QString::fromLatin1(formats.join(" *.")); }

static QString size_problem(QSize size) {
  constexpr int longest_side = 32767; // QPainter's limit
  const QString pixels = QObject::tr("It has %1 x %2 pixels").arg(size.width()).arg(size.height());
  if (std::max(size.width(), size.height()) > longest_side) {
    return QObject::tr("%1, and the longest side allowed is %2. Scale it down.").arg(pixels).arg(longest_side);
  }
  {{ project.id }}_device_info gpu;
  const double needed = 3 * 4.0 * size.width() * size.height(); // sharp, blurred, and on the screen
  if ({{ project.id }}_get_device_info(0, &gpu) == 0 && needed > static_cast<double>(gpu.memory_bytes)) {
    return QObject::tr("%1, too many for the GPU's %2 MiB. Scale it down.").arg(pixels).arg(gpu.memory_bytes >> 20);
  }
  return {};
}

// Some of Qt's readers give a part of a picture, and no error, for a file that is cut short. So this
// notes whether the reader asked for more than the file has.
class WatchedFile : public QFile {
public:
  using QFile::QFile;

  void start_watching() { got_less_ = got_nothing_ = false; }

  bool was_cut_short(const QByteArray& format) const {
    if (format == "bmp") return got_less_; // it asks for exactly what it needs
    return got_nothing_ && (format == "jpeg" || format == "gif" || format == "xbm"); // they ask in blocks
  }

private:
  qint64 readData(char* data, qint64 wanted) override { return note(QFile::readData(data, wanted), wanted); }
  qint64 readLineData(char* data, qint64 wanted) override { return note(QFile::readLineData(data, wanted), wanted); }

  qint64 note(qint64 got, qint64 wanted) {
    if (got < wanted) got_less_ = true;
    if (got <= 0 && wanted > 0) got_nothing_ = true;
    return got;
  }

  bool got_less_ = false, got_nothing_ = false;
};

// Where data is missing or wrong inside a JPEG, Qt paints grey and only logs a warning. This notes it.
static thread_local bool saw_damaged_jpeg = false;

static void watch_for_damaged_jpeg() {
  static const QtMessageHandler print = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
    // Many cameras write extraneous bytes, which do no harm.
    if (text.startsWith("Corrupt JPEG data") && !text.contains("extraneous bytes")) saw_damaged_jpeg = true;
    print(type, context, text);
  });
  saw_damaged_jpeg = false;
}

static QString read_file(const QString& path, QImage& picture) {
#if QT_VERSION_MAJOR > 5
  QImageReader::setAllocationLimit(8192); // MiB; Qt's own limit refuses a large photograph
#endif
  WatchedFile file(path);
  if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return file.errorString() + ".";
  QImageReader reader(&file);
  reader.setAutoTransform(true); // a camera's note of which way is up
  if (!reader.canRead()) return QObject::tr("It is not a picture, or none of %1.").arg(name_patterns(QImageReader::supportedImageFormats()));
  // The header's word first, to refuse before decoding.
  if (const QString problem = size_problem(reader.size()); !problem.isEmpty()) return problem;
  const QByteArray format = reader.format();
  file.start_watching();
  watch_for_damaged_jpeg();
  if (!reader.read(&picture)) return QObject::tr("It is damaged or cut short (%1).").arg(reader.errorString());
  if (file.was_cut_short(format) || saw_damaged_jpeg) return QObject::tr("It is damaged or cut short. Copy or download it again.");
  picture.convertTo(picture.hasAlphaChannel() ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888);
  return picture.isNull() ? QObject::tr("It does not fit in memory.") : size_problem(picture.size());
}

QString read_picture(const QString& path, QImage& picture) {
  if (path.isEmpty()) {
    picture = QImage(1920, 1080, QImage::Format_RGBX8888);
    draw_test_picture(picture.bits(), picture.width(), picture.height());
    return {};
  }
  return problem_opening(path, read_file(path, picture));
}

static bool is_opaque(const QImage& picture) {
  for (qsizetype alpha = 3; alpha < picture.sizeInBytes(); alpha += 4) {
    if (picture.constBits()[alpha] < 255) return false;
  }
  return true;
}

// Qt's writers drop what a format cannot hold, and report success. So this reads the result back.
static QString loss_in(QByteArray& encoded, const QByteArray& format, const QImage& picture) {
  QBuffer buffer(&encoded);
  QImageReader reader(&buffer, format);
  if (const QSize size = reader.size(); size.isValid() && size != picture.size()) {
    return QObject::tr("That format cannot hold %1 x %2 pixels. Save it as .png.").arg(picture.width()).arg(picture.height());
  }
  if (!is_opaque(picture) && !reader.read().hasAlphaChannel()) {
    return QObject::tr("That format cannot hold the picture's transparency. Save it as .png.");
  }
  return {};
}

static SaveResult write_file(QImage& picture, int radius, const QString& path) {
  const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
  const QList<QByteArray> formats = QImageWriter::supportedImageFormats();
  if (!formats.contains(format)) return {QObject::tr("Give it a name like one of %1.").arg(name_patterns(formats))};

  uchar* const pixels = picture.bits();
  const auto pitch = static_cast<std::size_t>(picture.bytesPerLine());
  if (const int status = {{ project.id }}_blur(pixels, pixels, picture.width(), picture.height(), pitch, radius)) return {problem_of(status)};

  QByteArray encoded;
  QBuffer buffer(&encoded);
  QImageWriter writer(&buffer, format);
  if (!writer.write(picture)) return {writer.errorString() + "."};
  if (const QString loss = loss_in(encoded, format, picture); !loss.isEmpty()) return {loss, true};

  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && file.write(encoded) == encoded.size() && file.commit()) return {};
  return {file.errorString() + "."};
}

SaveResult save_blurred(QImage picture, int radius, const QString& path) {
  SaveResult result = write_file(picture, radius, path);
  if (!result.problem.isEmpty()) result.problem = QObject::tr("Cannot save %1. %2").arg(QDir::toNativeSeparators(path), result.problem);
  return result;
}
