FROM {{ project.container.image }}

# The image asks for a driver as new as its toolkit, though any of its major version will do.
# Its stand-in for a newer driver fails on GeForce cards, with error 804.
ENV NVIDIA_REQUIRE_CUDA="cuda>={{ project.container.version.major }}.0"
RUN rm -rf /usr/local/cuda/compat

# Ubuntu's own CMake can be too old for this project.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        {{ project.apt_packages | join(" ") }} \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/tools \
    && /opt/tools/bin/pip install --no-cache-dir cmake
ENV PATH=/opt/tools/bin:$PATH
