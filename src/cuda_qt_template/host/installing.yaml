# How to get each thing, by kind of system. The most particular kind that a row has is taken, in
# the order of System.kinds.

driver:
  windows: install NVIDIA's driver {driver} or later from https://www.nvidia.com/drivers
  wsl: install NVIDIA's driver {driver} or later in Windows, never inside WSL; then run `wsl --update` there
  jetson: a Jetson's driver is part of JetPack, so flash a JetPack that has CUDA {major}
  container: start the container with `--gpus all`, on a host with NVIDIA's driver {driver} or later
  ubuntu: sudo ubuntu-drivers install
  any: install NVIDIA's driver {driver} or later, as https://docs.nvidia.com/datacenter/tesla/driver-installation-guide/ says for your distribution
toolkit:
  windows: install CUDA {releases} from https://developer.nvidia.com/cuda-downloads
  wsl: install the WSL-Ubuntu packages of CUDA {releases}, which bring no driver, from https://developer.nvidia.com/cuda-downloads
  jetson: run `sudo apt-get install nvidia-jetpack`, on a JetPack that has CUDA {releases}; the first Nano, TX1 and TX2 stop at 10.2
  any: install CUDA {releases} from https://developer.nvidia.com/cuda-downloads
library:
  conda: conda install -c conda-forge {package} cuda-version={major}.{minor}
  windows: run the CUDA installer again, and tick {title} under both Development and Runtime
  debian: sudo apt-get install {package}-{major}-{minor}
  fedora: sudo dnf install {package}el-{major}-{minor}
  suse: sudo zypper install {package}el-{major}-{minor}
  any: install {title} for CUDA {major}.{minor}, from where the toolkit came
compiler:
  debian: sudo apt-get install g++ && export CUDAHOSTCXX=g++
  fedora: sudo dnf install gcc-c++ && export CUDAHOSTCXX=g++
  suse: sudo zypper install gcc-c++ && export CUDAHOSTCXX=g++
  arch: sudo pacman -S gcc && export CUDAHOSTCXX=g++
  any: install GCC, and set CUDAHOSTCXX to its g++
older compiler:
  conda: conda install -c conda-forge gxx={gcc}
  debian: sudo apt-get install g++-{gcc} && export CUDAHOSTCXX=g++-{gcc}
  any: install GCC {gcc} or older, and set CUDAHOSTCXX to its g++
cmake:
  windows: winget install Kitware.CMake
  any: pipx install --force cmake
ninja:
  windows: winget install Ninja-build.Ninja
  any: pipx install --force ninja
qt:
  conda: conda install -c conda-forge qt6-main
  windows: install Qt 6 for MSVC with Qt's online installer, and add its folder to CMAKE_PREFIX_PATH
  debian: sudo apt-get install qt6-base-dev libgl-dev
  fedora: sudo dnf install qt6-qtbase-devel
  suse: sudo zypper install qt6-base-devel
  arch: sudo pacman -S qt6-base
  any: install Qt 6, and add its folder to CMAKE_PREFIX_PATH
no linux driver:
  ubuntu: sudo apt-get purge 'libnvidia-compute-*'
  any: remove the distribution's NVIDIA driver packages inside WSL
