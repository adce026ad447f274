// Makes what the app shows again, from content that has been loaded afresh.
#pragma once

#include "live/edition.hpp"
#include "live/file_watch.hpp"

namespace cresset::live {

/// It also tries each of the `edited` files that the stage has no use for yet, such as a level further on, so that a
/// mistake is told when it is made and not when the party gets there.
std::optional<ui::Stage> restaged(const ui::Stage& old, const NewGame& title, const Content& content,
                                  const FileSet& edited, Problems& problems);

}  // namespace cresset::live
