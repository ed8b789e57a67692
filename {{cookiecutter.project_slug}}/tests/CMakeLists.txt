# Each kernel's tests come from its line in kernels/CMakeLists.txt.

{% if project.gtest %}
cuda_qt_gtests(device_gtest.cpp)

{% endif %}
{% if project.libraries %}
add_subdirectory(libraries)

{% endif %}
{% if project.app %}
add_test(NAME app.help COMMAND {{ project.id }}_app --help)
{% if project.qt %}
if(WIN32)
    set_tests_properties(app.help PROPERTIES DISABLED ON) # it would wait in a message box
endif()

cuda_qt_find_qt(Widgets Test)
{% if project.plain_window %}
add_test_program(window_test window_test.cpp)
target_link_libraries({{ project.id }}_window_test PRIVATE {{ project.id }}_window Qt${QT_MAJOR}::Test)
add_test(NAME window.start COMMAND {{ project.id }}_window_test shows_devices_or_the_reason)
add_gpu_test(window.run window_test runs_and_verifies)
add_gpu_test(window.close window_test survives_closing_mid_run)
cuda_qt_offscreen(window.start window.run window.close)
{% else %}
add_test_program({{ project.kernel }}_window_test {{ project.kernel }}_window_test.cpp)
target_link_libraries({{ project.id }}_{{ project.kernel }}_window_test PRIVATE {{ project.id }}_window Qt${QT_MAJOR}::Test)
add_gpu_test(window.{{ project.kernel }} {{ project.kernel }}_window_test)
cuda_qt_offscreen(window.{{ project.kernel }})
{% endif %}
{% elif project.stream %}
add_gpu_test(app.run {{ project.id }}_app --frames 100)
{% endif %}

{% endif %}
# For a program that calls require_gpu(), use add_gpu_test(<name> <program>) in place of add_test.
add_test_program(boundary_test boundary_test.c)
add_test(NAME boundary COMMAND {{ project.id }}_boundary_test)
