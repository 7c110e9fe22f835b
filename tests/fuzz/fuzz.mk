# AREA_fuzz.cpp is linked with cpp/AREA/*.cpp under ASan and UBSan, and run. Use `make fuzz`.
# A harness that needs a second area adds a line: $(OUT)/AREA_fuzz: $(call objects,OTHER)
ROUNDS ?= 10000
SEED ?= 1

OUT := .cache/fuzz
AREAS := $(patsubst tests/fuzz/%_fuzz.cpp,%,$(wildcard tests/fuzz/*_fuzz.cpp))
# The C interface compiles for a minute more, so it runs on request: make fuzz AREAS=capi
AREAS := $(filter-out capi,$(AREAS))
FLAGS := -std=c++20 -Og -g1 -Wall -Wextra -Wshadow $(if $(CI),-Werror) -fno-exceptions -Icpp -I$(OUT) \
	-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
objects = $(patsubst %.cpp,$(OUT)/%.o,$(wildcard cpp/$(1)/*.cpp cpp/$(1)/*/*.cpp))

.SECONDARY:
.SECONDEXPANSION:

all: $(AREAS:%=run-%)

run-%: $(OUT)/%_fuzz
	$< $(ROUNDS) $(SEED)

$(OUT)/%_fuzz: $(OUT)/tests/fuzz/%_fuzz.o $$(call objects,$$*)
	$(CXX) $(FLAGS) $^ -o $@

$(OUT)/game_fuzz: $(call objects,wordgame) $(call objects,lexicon)
$(OUT)/capi_fuzz: $(call objects,wordgame) $(call objects,lexicon) $(call objects,nonogram) \
	$(call objects,rating)

$(OUT)/cpp/capi/messages.o $(OUT)/cpp/wordgame/rules/refusal.o: $(OUT)/common/built_in_messages.inc
$(OUT)/common/built_in_messages.inc: cpp/embed_messages.py configs/messages/en.yaml configs/messages/nl.yaml
	.venv/bin/python $< $@ $(filter %.yaml,$^)

$(OUT)/%.o: %.cpp tests/fuzz/fuzz.mk
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(OUT)/*/*/*.d $(OUT)/*/*/*/*.d)
