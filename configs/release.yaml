format: 1

# 'gridmill diff' fails when a language loses more than this share of its words. Added words do
# not make up for lost ones. A cut-off download or a wrong file trips it; ordinary updates do not.
max_words_lost_percent: 1

# 'gridmill build --release' refuses a language that lacks sources/ai/CODE.slurs.txt or
# CODE.vulgar.txt, since its AI would play offensive words.
require_ai_lists: true
