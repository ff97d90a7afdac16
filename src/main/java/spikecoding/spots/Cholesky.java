package spikecoding.spots;

/** Solves a symmetric system, in which an unknown that the others make redundant is just zero. */
final class Cholesky {
  /** The share of a diagonal entry under which a pivot is only rounding. */
  private static final double REDUNDANT = 1e-9;

  private final double[][] lower;
  private final double[] inverse;

  /** Reads the lower triangle, and raises the diagonal by a share of itself. */
  Cholesky(double[][] matrix, double damping) {
    lower = new double[matrix.length][];
    inverse = new double[matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      double[] row = new double[i];
      for (int j = 0; j < i; j++) {
        row[j] = (matrix[i][j] - dot(lower[j], row)) * inverse[j];
      }
      double pivot = matrix[i][i] * (1 + damping) - dot(row, row);
      inverse[i] = pivot > REDUNDANT * Math.abs(matrix[i][i]) ? 1 / Math.sqrt(pivot) : 0;
      lower[i] = row;
    }
  }

  /** The lower triangle of the inner products of some vectors. */
  static double[][] gram(double[][] vectors) {
    double[][] gram = new double[vectors.length][];
    for (int i = 0; i < gram.length; i++) {
      gram[i] = new double[i + 1];
      for (int j = 0; j <= i; j++) {
        gram[i][j] = dot(vectors[i], vectors[j]);
      }
    }
    return gram;
  }

  double[] solve(double[] products) {
    double[] solution = new double[inverse.length];
    for (int i = 0; i < solution.length; i++) {
      solution[i] = (products[i] - dot(lower[i], solution)) * inverse[i];
    }
    for (int i = solution.length - 1; i >= 0; i--) {
      solution[i] *= inverse[i];
      for (int j = 0; j < i; j++) {
        solution[j] -= lower[i][j] * solution[i];
      }
    }
    return solution;
  }

  /** Over the length of the first. Four sums keep the processor from waiting on one. */
  static double dot(double[] one, double[] other) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i + 3 < one.length; i += 4) {
      a += one[i] * other[i];
      b += one[i + 1] * other[i + 1];
      c += one[i + 2] * other[i + 2];
      d += one[i + 3] * other[i + 3];
    }
    for (; i < one.length; i++) {
      a += one[i] * other[i];
    }
    return (a + b) + (c + d);
  }
}
