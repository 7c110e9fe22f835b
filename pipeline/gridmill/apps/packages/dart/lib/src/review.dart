import 'c_interface.dart';
import 'game.dart';
import 'statistics.dart';

enum MoveRating { genius, brilliant, best, good, inaccuracy, mistake, blunder, forced, unrated }

enum ChoiceKind { play, exchange, pass, timeout, abandon }

/// [letter] is as a record spells it: in lower case for a blank, and `[CH]` for several letters.
typedef LaidTile = ({int row, int column, String letter});

Choice? _choiceIn(Json? json) => json == null ? null : Choice.fromJson(json);

/// A move that was played, or that could have been.
class Choice {
  Choice.fromJson(Json json)
    : kind = ChoiceKind.values.byName(json['kind']),
      text = json['text'],
      label = json['label'],
      score = json['score'],
      leave = json['leave'],
      equity = json['equity'],
      tiles = [for (final tile in json['tiles']) (row: tile[0], column: tile[1], letter: tile[2])];

  final ChoiceKind kind;

  /// A play's square and word, or the tiles exchanged.
  final String text;

  /// [text] as players should see it: a blank L is `L*`, where [text] has `l`.
  final String label;
  final int score;
  final String leave;
  final int? equity;
  final List<LaidTile> tiles;
}

/// How a move turns out for its player, on average.
class Forecast {
  Forecast.fromJson(Json json)
    : chance = json['chance'],
      lead = json['lead'],
      reply = json['reply'],
      followUp = json['follow_up'];

  final int chance;

  /// At the end of the game.
  final int lead;

  /// The next player's score and the player's own next one, in hundredths of a point. Both are 0
  /// near the end of the bag.
  final int reply, followUp;
}

/// A move beside the one that the expert would make instead.
class Lookahead {
  Lookahead.fromJson(Json json)
    : alternative = Choice.fromJson(json['alternative']),
      ifPlayed = Forecast.fromJson(json['if_played']),
      ifAlternative = Forecast.fromJson(json['if_alternative']),
      chanceLost = json['chance_lost'],
      noise = json['noise'],
      isBetter = json['is_better'],
      isExact = json['exact'],
      winningLine = [for (final choice in json['winning_line']) Choice.fromJson(choice)];

  final Choice alternative;
  final Forecast ifPlayed, ifAlternative;
  final int chanceLost;

  /// So much of [chanceLost] could be an accident of sampling.
  final int noise;

  /// Whether [alternative] is better beyond doubt.
  final bool isBetter;
  final bool isExact;

  /// Both players' turns from [alternative] on, if it wins an endgame that the move does not.
  final List<Choice> winningLine;
}

class ReviewedMove {
  ReviewedMove.fromJson(Json json)
    : number = json['number'],
      line = json['line'],
      seat = json['seat'],
      rack = json['rack'],
      played = Choice.fromJson(json['played']),
      alternative = _choiceIn(json['alternative']),
      rating = MoveRating.values.byName(json['rating']),
      pointsLost = json['points_lost'],
      equityLost = json['equity_lost'],
      missedBingo = _choiceIn(json['missed_bingo']),
      isWithdrawn = json['withdrawn'],
      isMisplaced = json['misplaced'],
      unknownWords = List.from(json['unknown_words']),
      bag = json['bag'],
      scores = List.from(json['scores']),
      chances = List.from(json['chances']),
      swing = json['swing'],
      isTurningPoint = json['turning_point'],
      comment = json['comment'],
      lookahead = json['lookahead'] == null ? null : Lookahead.fromJson(json['lookahead']);

  final int number;

  /// In the game's GCG record.
  final int line;
  final int seat;
  final String rack;
  final Choice played;

  /// The other move with the most equity. [pointsLost] and [equityLost] are against it.
  final Choice? alternative;
  final MoveRating rating;
  final int pointsLost;
  final int? equityLost;
  final Choice? missedBingo;
  final bool isWithdrawn, isMisplaced;
  final List<String> unknownWords;

  /// The number of tiles in the bag before the move.
  final int bag;

  /// By seat, after the move.
  final List<int> scores, chances;

  /// What the move did to its player's chance to win.
  final int swing;
  final bool isTurningPoint;
  final String comment;

  /// Null in a quick review, and for a forced move.
  final Lookahead? lookahead;
}

class PlayerSummary {
  PlayerSummary.fromJson(Json json)
    : nickname = json['nickname'],
      name = json['name'],
      score = json['score'],
      rank = json['rank'],
      movesRated = json['moves_rated'],
      bestMoves = json['best_moves'],
      pointsLost = json['points_lost'],
      equityLost = json['equity_lost'],
      missedBingos = json['missed_bingos'];

  final String nickname, name;
  final int score;

  /// Null until the game is over.
  final int? rank;
  final int movesRated, bestMoves, pointsLost, equityLost, missedBingos;
}

/// Equity and leads are in hundredths of a point, and chances in thousandths. It shows every rack.
class Review {
  Review.fromJson(Json json)
    : _json = json,
      language = json['language'],
      rules = json['rules'],
      board = List.from(json['board']),
      ending = json['ending'] == null ? null : endingNamed(json['ending']),
      players = [for (final player in json['players']) PlayerSummary.fromJson(player)],
      openingChances = List.from(json['opening_chances']),
      moves = [for (final move in json['moves']) ReviewedMove.fromJson(move)],
      statistics = Statistics.fromJson(json['statistics']),
      definitions = [
        for (final entry in json['definitions'])
          (
            word: entry['word'],
            headword: entry['headword'],
            definitions: List<String>.from(entry['definitions']),
            credit: entry['credit'],
          ),
      ];

  final Json _json;
  final String language, rules;
  final List<String> board;

  /// Null until the game is over.
  final Ending? ending;
  final List<PlayerSummary> players;
  final List<int> openingChances;
  final List<ReviewedMove> moves;
  final Statistics statistics;

  /// Of the words played and suggested, as far as the engine has their files in `definitions/`.
  final List<Definition> definitions;

  Json toJson() => _json;
}
