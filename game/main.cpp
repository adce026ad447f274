#include <iostream>

#include "base/files.hpp"
#include "cli/cli.hpp"
#include "installation/installation.hpp"

int main(int argc, char** argv) {
    const std::filesystem::path data = cresset::findInstallation().data;
    // The command goes on: --help needs no data, and the others fail in the form that was asked for.
    if (!cresset::isFolder(data)) {
        std::cerr << data.string() << ": note: the game's data belongs here; "
                  << "move the whole installation, or link to the program, rather than copy it alone\n";
    }
    return static_cast<int>(cresset::cli::run({argv + 1, argv + argc}, data, std::cout, std::cerr));
}
