import 'dart:convert';

import 'c_interface.dart';
import 'moves.dart';

typedef Word = ({String text, int score});
typedef ScoredPlay = ({Play play, int score});

/// [equity] is the score plus what the tiles kept are worth, in hundredths of a point.
typedef Suggestion = ({Play play, int score, int equity});

/// [letter] is one symbol, and [spelling] what to show for it, such as `CH`.
typedef TileKind = ({String letter, String spelling, int value, int count});

/// [headword] is null for a word without a definition. Show [credit] with the others.
typedef Definition = ({String word, String? headword, List<String> definitions, String credit});

enum Ending { playOut, passOut, abandoned }

Ending endingNamed(String name) => switch (name) {
  'play_out' => Ending.playOut,
  'pass_out' => Ending.passOut,
  _ => Ending.abandoned,
};

List<Word> _words(List<dynamic>? json) => [
  for (final word in json ?? const []) (text: word[0], score: word[1]),
];

class Turn {
  Turn.fromJson(Json json)
    : player = json['player'],
      rack = json['rack'],
      move = Move.fromJson(json['move']),
      score = json['score'],
      words = _words(json['words']);

  final int player;

  /// As it was before the move. Null for another player's turn in a view.
  final String? rack;
  final Move move;
  final int score;
  final List<Word> words;
}

class Outcome {
  Outcome.fromJson(Json json)
    : ending = endingNamed(json['ending']),
      adjustments = List.from(json['adjustments']),
      ranks = List.from(json['ranks']);

  final Ending ending;

  /// What leftover tiles did to each seat's score.
  final List<int> adjustments;

  /// Each seat's place, from 1. Seats that tie share a place.
  final List<int> ranks;
}

/// What everyone at the table can see. It keeps its JSON whole, with any fields of a later engine.
abstract class GameTable {
  GameTable(this._json);

  final Json _json;

  String get language => _json['language'];
  String get rules => _json['rules'];

  /// Names the words, tiles and rules that the game began with.
  String? get edition => _json['edition'];

  /// Rows of bonus squares: T and D for words, t and d for letters, `.` for none.
  List<String> get board => List.from(_json['board']);
  List<Tile> get grid => [for (final tile in _json['grid']) Tile.fromJson(tile)];
  List<int> get scores => List.from(_json['scores']);
  int get toMove => _json['to_move'];
  int get passes => _json['passes'];
  List<Turn> get history => [for (final turn in _json['history']) Turn.fromJson(turn)];

  /// Null until the game is over.
  Outcome? get outcome => _json['outcome'] == null ? null : Outcome.fromJson(_json['outcome']);

  Json toJson() => _json;

  /// The JSON as one string, for a database such as Firestore that refuses nested lists.
  String encode() => jsonEncode(_json);
}

/// The whole game. It holds every rack and the bag, so a player gets a [GameView] instead.
class GameState extends GameTable {
  GameState.fromJson(super.json);
  GameState.decode(String text) : super(jsonDecode(text));

  /// `?` is a blank.
  List<String> get racks => List.from(_json['racks']);
  String get bag => _json['bag'];
}

/// What one player may know.
class GameView extends GameTable {
  GameView.fromJson(super.json);
  GameView.decode(String text) : super(jsonDecode(text));

  int get seat => _json['seat'];
  String get rack => _json['rack'];
  List<int> get rackSizes => List.from(_json['rack_sizes']);
  int get bagSize => _json['bag_size'];

  /// The bag and the other racks together.
  String get unseen => _json['unseen'];

  /// Every rack, once the game is over.
  List<String>? get leftovers => _json['leftovers'] == null ? null : List.from(_json['leftovers']);
}

/// What a play would score, or why it is illegal.
class Preview {
  Preview.fromJson(Json json)
    : isLegal = json['legal'],
      words = _words(json['words']),
      bonus = json['bonus'] ?? 0,
      score = json['score'] ?? 0,
      reason = json['reason'],
      message = json['message'];

  final bool isLegal;
  final List<Word> words;
  final int bonus;
  final int score;
  final String? reason;
  final String? message;
}
