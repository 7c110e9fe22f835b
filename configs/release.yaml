format: 1

# 'gridmill diff' fails when a language loses more than this share of its words. Added words do
# not make up for lost ones. A cut-off download or a wrong file trips it; ordinary updates do not.
max_words_lost_percent: 1

# 'gridmill build --release' refuses a language whose AI would play offensive words: one without
# entries in sources/ai/CODE.slurs.txt or CODE.vulgar.txt, or one with neither 'endings' nor a
# Hunspell source, since its lists would miss the plurals.
require_ai_lists: true

# The codes of languages that need no 'endings': they have none, or their lists spell out each form.
uninflected_languages: []
