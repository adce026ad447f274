#include <iostream>

#include "cli/cli.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(cresset::cli::run({argv + 1, argv + argc}, CRESSET_DATA_DIR, std::cout, std::cerr));
}
