#include "bestiary.hpp"

#include <fstream>
#include <stdexcept>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <rapidxml/rapidxml.hpp>

namespace cresset {
namespace {

constexpr std::string_view beastText = R"(  <monster name="beast_{0}"{1}>
    <title>Beast number {0}</title>
    <img_front>guard_front.png</img_front>
    <img_side>guard_side.png</img_side>
    <img_back>guard_back.png</img_back>
    <img_attack>guard_attack.png</img_attack>
    <life>{2}</life>
    <armour>2</armour>
    <sight>7</sight>
    <step_time>0.8</step_time>
    <attack name="bite" damage="3-7" accuracy="10"/>
    <when name="flee" life_below="30" do="flee"/>
    <loot name="light" item="torch" chance="20"/>
    <param type="int">nbMonsters</param>
    <param type="enum" values="Up;Down;Left;Right">Dir</param>
    <param type="stack"/>
  </monster>
)";

std::string bestiaryText(int count) {
    std::string text = "<monsters>\n";
    for (int index = 0; index < count; ++index) {
        const std::string parent = index % 5 == 4 ? fmt::format(R"( extends="beast_{}")", index - 1) : "";
        text += fmt::format(beastText, index, parent, 1 + index % 90);
    }
    return text + "</monsters>\n";
}

}  // namespace

Bestiary::Bestiary(int count) : file_(game_.write("databases/monsters.xml", bestiaryText(count))), count_(count) {}

void Bestiary::load() const {
    Problems problems;
    const Content content = loadContent({game_.path()}, problems);
    if (content.monsters.size() < count_ || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
}

void Bestiary::parseBare() const {
    std::string bytes(std::filesystem::file_size(file_), '\0');
    std::ifstream(file_, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    rapidxml::xml_document<> document;
    document.parse<0>(bytes.data());
    benchmark::DoNotOptimize(document.first_node());
}

}  // namespace cresset
