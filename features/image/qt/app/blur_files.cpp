#include "blur_files.hpp"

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

static QString read_file(const QString& path, QImage& picture) {
#if QT_VERSION_MAJOR > 5
  QImageReader::setAllocationLimit(8192); // MiB; Qt's own limit refuses a large photograph
#endif
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return file.errorString() + ".";
  QImageReader reader(&file);
  reader.setAutoTransform(true); // a camera's note of which way is up
  if (!reader.canRead()) return QObject::tr("It is not a picture, or none of %1.").arg(name_patterns(QImageReader::supportedImageFormats()));
  // The header's word first, to refuse before decoding.
  if (const QString problem = size_problem(reader.size()); !problem.isEmpty()) return problem;
  if (!reader.read(&picture)) return QObject::tr("It is damaged or cut short (%1).").arg(reader.errorString());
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

static QString write_file(QImage& picture, int radius, const QString& path) {
  const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
  const QList<QByteArray> formats = QImageWriter::supportedImageFormats();
  if (!formats.contains(format)) return QObject::tr("Give it a name like one of %1.").arg(name_patterns(formats));

  uchar* const pixels = picture.bits();
  const auto pitch = static_cast<std::size_t>(picture.bytesPerLine());
  if (const int status = {{ project.id }}_blur(pixels, pixels, picture.width(), picture.height(), pitch, radius)) return problem_of(status);

  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly)) return file.errorString() + ".";
  QImageWriter writer(&file, format);
  if (writer.write(picture) && file.commit()) return {};
  return (file.error() ? file.errorString() : writer.errorString()) + ".";
}

QString save_blurred(QImage picture, int radius, const QString& path) {
  const QString problem = write_file(picture, radius, path);
  return problem.isEmpty() ? problem : QObject::tr("Cannot save %1. %2").arg(QDir::toNativeSeparators(path), problem);
}
