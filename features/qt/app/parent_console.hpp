#pragma once

// Windows starts a program with windows without a console. This sends stdout and stderr to the
// console that started it, unless they are redirected. Elsewhere it does nothing.
void use_parent_console();
