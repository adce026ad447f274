cresset_tests(hud
    SOURCES
        chart_test.cpp clarity_test.cpp hints_test.cpp hud_test.cpp journal_test.cpp plan_test.cpp player.cpp
        sheet_test.cpp spellbook_test.cpp words_test.cpp
    LINK cresset_hud)
