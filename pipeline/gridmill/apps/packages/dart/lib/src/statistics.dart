import 'c_interface.dart';

enum MomentKind { leadChange, winningLead, topScore }

enum RecordName { gameScore, winningMargin, moveScore, wordLength, bingos }

/// [word] is empty for a record that is about no word.
typedef PersonalRecord = ({int value, String word});

/// The value that JSON spells as [name]: `top_score` is `topScore`.
T _byJsonName<T extends Enum>(List<T> values, String name) =>
    values.byName(name.replaceAllMapped(RegExp('_(.)'), (match) => match[1]!.toUpperCase()));

class Moment {
  Moment.fromJson(Json json)
    : turn = json['turn'],
      player = json['player'],
      kind = _byJsonName(MomentKind.values, json['kind']),
      score = json['score'],
      lead = json['lead'];

  /// An index into the game's history.
  final int turn;
  final int player;
  final MomentKind kind;
  final int score;
  final int lead;
}

/// What a game's history shows, without any search.
class Statistics {
  Statistics.fromJson(Json json)
    : moments = [for (final moment in json['moments']) Moment.fromJson(moment)],
      leftoverPenalties = List.from(json['leftover_penalties']),
      leftoverGains = List.from(json['leftover_gains']),
      records = [
        for (final Json seat in json['records'])
          {
            for (final MapEntry(:key, :value) in seat.entries)
              _byJsonName(RecordName.values, key): (value: value[0], word: value[1]),
          },
      ];

  final List<Moment> moments;

  /// What the last racks cost and brought each seat.
  final List<int> leftoverPenalties, leftoverGains;

  /// By seat.
  final List<Map<RecordName, PersonalRecord>> records;
}
