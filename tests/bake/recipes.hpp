// Bakes recipes that are written in place in a test, and measures the pictures.
#pragma once

#include "bake/bake.hpp"
#include "support/scratch.hpp"

namespace cresset::recipes {

using Pictures = std::vector<BakedImage>;

/// Throws at any problem, even a warning.
Pictures bakeFile(const std::filesystem::path& file, int threads = 1);

/// As the file test.xml.
Pictures bakeText(std::string_view recipe, int threads = 1);

/// One line for each. Throws if the baker gives pictures in spite of an error, or none without one.
std::string problemsIn(const std::filesystem::path& file);

/// `pattern` that many times, with a count from 0 for {0} and from 1 for {1}.
std::string repeated(std::string_view pattern, int count);

/// The listing in a page of docs/, from `start` to its end.
std::string exampleIn(std::string_view page, std::string_view start);

/// A shipped picture, by its path in gfx/3DView.
Image committed(const std::filesystem::path& name);

std::vector<std::string> namesOf(const Pictures& pictures);

Image columnOf(const Image& image, int x);
Image rowOf(const Image& image, int y);

/// The mean over all pixels of the channel that differs most, from 0 to 255. Throws if the sizes differ.
double differenceOf(const Image& a, const Image& b);

/// From 0 to 255.
double brightnessOf(Rgba pixel);
double brightnessOf(const Image& image);

}  // namespace cresset::recipes
