// Reading and writing pictures. All of it blocks, and needs no window.
#pragma once

#include <QImage>

constexpr int default_radius = 8;

// Gives the kernel's format. An empty path gives the test picture. Returns what went wrong, or nothing.
QString read_picture(const QString& path, QImage& picture);

struct SaveResult {
  QString problem; // empty after success
  bool is_refusal = false; // the format would lose part of the picture
};

// The path's suffix names the format. A failure leaves an existing file as it was.
SaveResult save_blurred(QImage picture, int radius, const QString& path);

QString problem_of(int status);

// Names the file in a problem, where there are both.
QString problem_opening(const QString& path, const QString& problem);

// Such as "*.jpg *.png".
QString name_patterns(const QList<QByteArray>& formats);
