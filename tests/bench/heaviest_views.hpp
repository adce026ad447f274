// Finds the views that the benchmark should hold.
#pragma once

namespace cresset {

/// Looks every way from every cell of the campaign as it starts, and prints each level's slowest view.
void printHeaviestViews();

}  // namespace cresset
