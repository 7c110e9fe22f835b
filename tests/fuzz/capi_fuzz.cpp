// Damaged requests and files through the C interface. Every answer is JSON, and is an error
// exactly if the status says so. The requests carry the states of one game.
#include <string>
#include <utility>
#include <vector>

#include "capi/gridmill.h"
#include "capi/json_reader.hpp"
#include "fuzz.hpp"
#include "lexicon/pack_writer.hpp"
#include "wordgame/ai/knowledge.hpp"

using namespace gridmill;
using namespace gridmill::fuzz;

namespace {

using Files = std::vector<std::pair<const char*, std::string>>;
using Requests = std::vector<std::pair<const char*, std::string>>;

Files tiny_bundle() {
  const auto words = lexicon::build_automaton({"\1\1", "\1\2", "\2\1", "\1\2\1", "\2\1\1\2"});
  std::string rows = R"("T..d...D...t..T")";
  for (int row = 1; row < 15; ++row) rows += R"(,"...d...........")";
  std::string settings;
  for (const std::string& name : wordgame::required_settings()) settings += '"' + name + "\":9,";
  return {
      {"dictionaries/xx.pack", *lexicon::write_pack(words, U"AÖ")},
      {"wordgame/boards.jsonl", R"({"rows":[)" + rows + "]}"},
      {"wordgame/rules.json", R"({"format":1,"rule_sets":{"standard":{"min_players":2,
        "max_players":4,"min_opening_tiles":2,"min_bag_to_exchange":1,"pass_rounds":2,
        "bingo_bonus":50,"blank_value":0,"multipliers":{"double_letter":2,"triple_letter":3,
        "double_word":2,"triple_word":3}}}})"},
      {"wordgame/tiles/xx.json", R"({"format":1,"language":"xx","alphabet":"A\u00d6","rule_sets":
        {"standard":{"blanks":1,"letters":{"A":{"count":9,"value":1},
        "Ö":{"count":8,"value":4}}}}})"},
      {"wordgame/board_rules.json", R"({"format":1,"symmetry":"all_eight","clear_beside_centre":
        true,"bonuses":{"triple_word":4,"double_word":8,"triple_letter":0,"double_letter":4}})"},
      {"wordgame/ai.json", R"({"format":1,"settings":{)" + settings + R"("more":{"x":1}},
        "word_lists":["wordgame/ai/xx.slurs.txt"]})"},
      {"wordgame/ai/xx.slurs.txt", "ÖA\n"},
      {"wordgame/rating.json", R"({"format":1,"start":{"rating":1500,"deviation":350,"volatility":
        0.06},"tau":0.5,"pair_weight_of_three":0.75,"pair_weight_of_four":0.6,"min_rating":400,
        "max_rating":4e3,"max_change":700,"min_deviation":30,"max_volatility":0.1,
        "tiers":[{"name":"Low","rating":0},{"name":"High","rating":1600.5}]})"},
      {"wordgame/ai/xx.familiar.txt", "AA\nAÖ\n"},
      {"wordgame/ai/xx.leaves.json", R"({"format":1,"vowels":"A","terms":{"AA":-9,"Ö?":7},
        "balance":[[0,1,2,3,4,5,6,7],[0,1,2,3,4,5,6],[0,1,2,3,4,5],[0,1,2,3,4],[0,1,2,3],[0,1,2],
        [0,1],[0]]})"},
  };
}

void add(gm_engine* engine, const char* name, const std::string& text) {
  const Bytes bytes(text.begin(), text.end());
  require(gm_add_file(engine, name, bytes.data(), bytes.size()) == GM_OK);
}

// The one member of a successful answer, such as `"state":{...}`.
std::string ask(gm_engine* engine, const char* call, const std::string& request) {
  require(gm_call(engine, call, request.c_str()) == GM_OK);
  const std::string answer = gm_result(engine);
  return answer.substr(1, answer.size() - 2);
}

Requests requests_of_a_game(gm_engine* engine) {
  Requests requests{
      {"start", R"({"language":"xx","seed":"18446744073709551615","players":2,"index":1})"},
      {"rate", R"({"ratings":{"a":{"rating":-1712.25,"deviation":6.1e+11,"volatility":6e-12,
        "idle_periods":3},"b":null},"results":[{"players":["a","b","c"],"ranks":[1,3,1]}]})"},
      {"tier", R"({"rating":{"rating":1.6005e3}})"},
      {"tiles", R"({"language":"xx","rules":"standard"})"},
      {"check_word", R"({"language":"xx","word":"A\u00d6\ud83d\ude00"})"},
      {"board", R"({"seed":7,"index":3})"},
      {"hint", R"({"rows":[[1,1],[3],[]],"columns":[[2],[1],[2]],"marks":["#..","...","x.."]})"},
  };
  std::string state = ask(engine, "start", requests[0].second);
  while (state.find(R"("outcome":null)") != state.npos) {
    const auto request = [&](const char* call, const std::string& rest) {
      return requests.emplace_back(call, "{" + state + "," + rest + "}").second;
    };
    request("plays", R"("limit":3)");
    request("preview", R"("tiles":[[7,7,"A",false],[7,8,"Ö",true]])");
    request("apply", R"("move":{"kind":"abandon","player":1})");
    request("apply_as", R"("seat":1,"move":{"kind":"timeout"})");
    request("ai_move", R"("level":"easy","seed":2)");
    request("ai_move", R"("level":"expert","seed":3)");
    const std::string move =
        ask(engine, "ai_move", request("ai_move", R"("level":"hard","seed":1)"));
    state = ask(engine, "apply", request("apply", move));
    requests.emplace_back("statistics", "{" + state + "}");
    request("new_words", R"("seat":1,"wordbook":["AA"])");
    const std::string view = ask(engine, "view", request("view", R"("seat":1)"));
    for (const char* call : {"suggest", "preview", "statistics"}) {
      const std::string asked = "{" + view + R"(,"limit":3,"tiles":[[6,7,"A",false]]})";
      ask(engine, call, requests.emplace_back(call, asked).second);
    }
  }
  return requests;
}

std::string damaged(const std::string& text, Rng& rng) {
  const Bytes bytes = mutated({text.begin(), text.end()}, rng);
  return {bytes.begin(), bytes.end()};
}

bool is_accepted(gm_engine* engine, const char* call, const std::string& request) {
  const bool is_ok = gm_call(engine, call, request.c_str()) == GM_OK;
  capi::JsonValue answer;
  require(capi::parse_json(gm_result(engine), answer).empty());
  require((answer.items.at(0).key != "error") == is_ok);
  return is_ok;
}

}  // namespace

int main(int argc, char** argv) {
  const Files files = tiny_bundle();
  gm_engine* engine = gm_new();
  for (const auto& [name, text] : files) add(engine, name, text);
  const Requests requests = requests_of_a_game(engine);
  const int status = run(argc, argv, "capi", [&](Rng& rng) {
    const auto& [call, request] = requests[rng.below(rng.below(4) ? requests.size() : 6)];
    if (rng.below(8)) return is_accepted(engine, call, damaged(request, rng));
    const auto& [name, text] = files[rng.below(files.size())];
    add(engine, name, damaged(text, rng));
    const bool is_ok = is_accepted(engine, call, request);
    add(engine, name, text);
    return is_ok;
  });
  gm_free(engine);
  return status;
}
