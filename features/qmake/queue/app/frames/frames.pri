CONFIG += thread uses_cudart
INCLUDEPATH += $$ROOT/src
SOURCES += $$PWD/frame_queue.cpp $$PWD/newest_picture.cpp
HEADERS += $$PWD/frame_queue.hpp $$PWD/newest_picture.hpp
