#include "xml/form.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

const Form* formNamed(const std::vector<const Form*>& forms, std::string_view word) {
    const auto found = std::ranges::find_if(forms, [&](const Form* form) { return form->isNamed(word); });
    return found == forms.end() ? nullptr : *found;
}

}  // namespace

bool Form::isNamed(std::string_view word) const {
    return std::ranges::any_of(names, [&](std::string_view own) { return sameWord(own, word); }) ||
           (!otherSpelling.empty() && sameWord(otherSpelling, word));
}

const Form* Form::attribute(std::string_view word) const { return formNamed(attributes, word); }

const Form* Form::child(std::string_view word) const { return formNamed(children, word); }

}  // namespace cresset::xml
