cresset_library(analysis SOURCES duel.cpp fighter.cpp tactics.cpp PUBLIC cresset_sim)
