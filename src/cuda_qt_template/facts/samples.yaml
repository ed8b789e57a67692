# kernel        its name, which each of its files carries
# description   the project's, unless the answers give another
# own_programs  the front ends for which it brings its own app/main.cpp. Its Qt window shows the view.
vecadd: {kernel: vecadd, description: Adds two vectors on an NVIDIA GPU.}
image: {kernel: blur, description: Blurs a picture on an NVIDIA GPU., own_programs: [qt]}
stream:
  kernel: colorize
  description: Processes a stream of frames on an NVIDIA GPU.
  own_programs: [console, qt]
none: {kernel: "", description: Computes on an NVIDIA GPU.}
