#include "armoury.hpp"

#include <algorithm>

#include "sim/script.hpp"
#include "sim/tick.hpp"

namespace cresset {

namespace {

constexpr std::string_view armoury = R"(<database>
  <game>
    <party><champion ref="Ida"/><champion ref="Bo"/><champion ref="Cy"/><champion ref="Di"/></party>
    <hit_chance>100</hit_chance>
    <fist damage="2" cooldown="1" stamina="0"/>
    <recovery health="3600" stamina="3600" mana="3600"/>
  </game>
  <champion name="Ida"><health>100</health><mana>20</mana></champion>
  <champion name="Bo" extends="Ida"/><champion name="Cy" extends="Ida"/><champion name="Di" extends="Ida"/>
  <monster name="guard"><life>100</life><attack damage="10"/></monster>
  <damage_type name="fire"><pierces_armour>yes</pierces_armour></damage_type>
  <skill name="blades"><per_level health="5"/></skill>
  <skill name="sorcery"/>
  <condition name="poison"><each time="1"><harm amount="3"/></each></condition>
  <condition name="slow"><boons speed="-50"/></condition>
  <condition name="blind"><blinds>yes</blinds></condition>
  <item name="torch"><use><fuel time="60"/></use></item>
  <item name="stone"><img_front>torch.png</img_front><weight>10</weight></item>
  <item name="sword" extends="stone">
    <weight>1</weight><weapon damage="10" cooldown="2" stamina="4" skill="blades"/>
  </item>
  <item name="spear" extends="sword"><weapon range="reach"/></item>
  <item name="arrow" extends="stone"><weight>0.1</weight><stacks>yes</stacks></item>
  <item name="bow" extends="sword"><weapon range="shot" ammunition="arrow"/></item>
  <item name="knife" extends="sword"><stacks>yes</stacks><weapon range="thrown"/></item>
  <item name="ring" extends="arrow"><stacks>no</stacks><worn>finger</worn><boons health="10" strength="4"/></item>
  <item name="potion" extends="arrow"><use><restore amount="30"/><cure condition="poison"/></use></item>
  <item name="scroll" extends="arrow"><use><teach spell="bolt"/></use></item>
  <missile name="dart"><img_front>../items/torch.png</img_front><blow damage="5"/></missile>
  <missile name="ball" extends="dart"><bursts>yes</bursts><blow type="fire"/></missile>
  <rune name="a"/><rune name="b"/>
  <spell name="bolt"><runes>a b</runes><skill>sorcery</skill><effects><launch missile="ball"/></effects></spell>
  <spell name="mend"><runes>b b</runes><effects><restore amount="20" on="weakest"/></effects></spell>
  <spell name="mire" extends="bolt">
    <runes>a a b</runes><level>1</level><effects><afflict condition="slow" time="9" on="ahead"/></effects>
  </spell>
</database>)";

Content armouryWith(std::string_view guard, std::string_view definitions) {
    static const GameFolder game;
    const Scratch base;
    const Scratch patch;
    base.write("databases/armoury.xml", armoury);
    const std::string_view disarm = guard.find("<attack") != std::string_view::npos ? "<remove attack='all'/>" : "";
    patch.write("databases/patch.xml",
                fmt::format("<d><monster name='guard'>{}{}</monster>{}</d>", disarm, guard, definitions));
    return faultlessContent({game.path(), base.path(), patch.path()});
}

}  // namespace

Fight::Fight(std::string_view drawing, const Details& details, std::string_view guard, std::string_view definitions)
    : Content(armouryWith(guard, definitions)), DrawnWorld(worldFrom(drawing, details, *this)) {}

Item Fight::item(std::string_view name, int count) const {
    if (!items.find(name)) throw std::runtime_error("no item " + inQuotes(name));
    return {items.find(name), count};
}

void Fight::give(int number, std::string_view name, Pocket pocket, int count) {
    champion(number).pockets[pocket] = item(name, count);
}

Verdict Fight::verdictOn(std::string_view word) const { return judge(*this, parseCommand(word).value()); }

void Fight::order(std::string_view word) { execute(*this, parseCommand(word).value(), events); }

Event Fight::until(Event::Kind kind) {
    const std::size_t before = all(kind).size();
    for (const Ticks end = now + std::chrono::minutes(1); now < end;) {
        const std::size_t known = events.size();
        tick(*this, events);
        if (events.size() > known && all(kind).size() > before) return all(kind).back();
    }
    throw std::runtime_error(fmt::format("no event of kind {} came", static_cast<int>(kind)));
}

Events Fight::all(Event::Kind kind) const {
    Events found;
    std::ranges::copy_if(events, std::back_inserter(found), [&](const Event& event) { return event.kind == kind; });
    return found;
}

int Fight::total(Event::Kind kind) const {
    int sum = 0;
    for (const Event& event : all(kind)) sum += event.amount;
    return sum;
}

}  // namespace cresset
