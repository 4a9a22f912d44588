#include "platform/hidden_input.h"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace wp {

std::string readHiddenLine(const std::string& prompt)
{
    termios usual{};
    const bool isTerminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (isTerminal) {
        termios hidden = usual;
        hidden.c_lflag = (hidden.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
        std::cerr << prompt << std::flush;
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal)
        ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    if (line.ends_with('\r'))
        line.pop_back();
    return line;
}

} // namespace wp
