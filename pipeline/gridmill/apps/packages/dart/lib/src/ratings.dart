import 'c_interface.dart';

/// A player's Glicko-2 rating.
class Rating {
  const Rating(this.rating, this.deviation, this.volatility);

  // JSON may spell a whole number without a point, which Dart reads as an int.
  Rating.fromJson(Json json)
    : rating = (json['rating'] as num).toDouble(),
      deviation = (json['deviation'] as num).toDouble(),
      volatility = (json['volatility'] as num).toDouble();

  final double rating, deviation, volatility;

  Json toJson() => {'rating': rating, 'deviation': deviation, 'volatility': volatility};
}

class GameResult {
  const GameResult(this.players, this.ranks);

  /// By seat.
  final List<String> players;

  /// As in the game's outcome.
  final List<int> ranks;

  Json toJson() => {'players': players, 'ranks': ranks};
}
