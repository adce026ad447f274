#include "xml/form.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

const Form* formNamed(const Form::Index& index, std::string_view word) {
    const auto found = std::ranges::find_if(index, [&](const auto& entry) { return sameWord(entry.first, word); });
    return found == index.end() ? nullptr : found->second;
}

Form::Index indexOfForms(const std::vector<const Form*>& forms) {
    Form::Index index;
    for (const Form* form : forms) {
        for (const std::string_view name : form->names) index.emplace_back(name, form);
        if (!form->otherSpelling.empty()) index.emplace_back(form->otherSpelling, form);
    }
    return index;
}

}  // namespace

bool Form::isNamed(std::string_view word) const {
    return std::ranges::any_of(names, [&](std::string_view own) { return sameWord(own, word); }) ||
           (!otherSpelling.empty() && sameWord(otherSpelling, word));
}

const Form* Form::attribute(std::string_view word) const { return formNamed(attributeIndex, word); }

const Form* Form::child(std::string_view word) const { return formNamed(childIndex, word); }

void Form::makeIndex() {
    attributeIndex = indexOfForms(attributes);
    childIndex = indexOfForms(children);
}

}  // namespace cresset::xml
