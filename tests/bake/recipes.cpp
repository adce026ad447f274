#include "recipes.hpp"

#include <algorithm>
#include <stdexcept>

#include "image/decode.hpp"

namespace cresset::recipes {

Pictures bakeFile(const std::filesystem::path& file, int threads) {
    Workers workers(threads);
    Problems problems;
    auto pictures = bakeModel(file, workers, problems);
    if (!pictures || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    return std::move(*pictures);
}

Pictures bakeText(std::string_view recipe, int threads) {
    return bakeFile(Scratch().write("test.xml", recipe), threads);
}

std::string problemsIn(const std::filesystem::path& file) {
    Workers workers(1);
    Problems problems;
    const bool baked = bakeModel(file, workers, problems).has_value();
    if (baked == problems.hasErrors()) throw std::runtime_error("the result belies the problems: " + linesOf(problems));
    return linesOf(problems);
}

std::string repeated(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
}

std::string exampleIn(std::string_view page, std::string_view start) {
    const std::string text = contentsOf(projectFolder() / "docs" / page);
    const std::size_t first = text.find(start);
    return text.substr(first, text.find("```", first) - first);
}

Image committed(const std::filesystem::path& name) {
    return decodeImage(contentsOf(projectFolder() / "gfx/3DView" / name)).value();
}

std::vector<std::string> namesOf(const Pictures& pictures) {
    std::vector<std::string> names;
    names.reserve(pictures.size());
    for (const BakedImage& picture : pictures) names.push_back(picture.fileName);
    return names;
}

Image columnOf(const Image& image, int x) {
    Image column({1, image.height()});
    for (int y = 0; y < image.height(); ++y) column.at(0, y) = image.at(x, y);
    return column;
}

Image rowOf(const Image& image, int y) {
    Image row({image.width(), 1});
    for (int x = 0; x < image.width(); ++x) row.at(x, 0) = image.at(x, y);
    return row;
}

double differenceOf(const Image& a, const Image& b) {
    if (a.size() != b.size()) throw std::runtime_error("the sizes differ");
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Rgba p = a.pixels()[i];
        const Rgba q = b.pixels()[i];
        sum += std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
    }
    return sum / static_cast<double>(a.size().area());
}

double brightnessOf(Rgba pixel) { return (pixel.r + pixel.g + pixel.b) / 3.0; }

double brightnessOf(const Image& image) {
    double sum = 0;
    for (const Rgba pixel : image.pixels()) sum += brightnessOf(pixel);
    return sum / static_cast<double>(image.size().area());
}

}  // namespace cresset::recipes
