#pragma once

constexpr char program_title[] = {{ project.project_name | cpp }};
constexpr char program_description[] = {{ project.description | cpp }};
