package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;

import java.util.Arrays;
import spikecoding.grid.Shape;

/**
 * The highest eigenvalue of a symmetric 3×3 matrix, and its direction, within the axes that an
 * image has. Each peak needs one, and a general solver would take longer than the peak's fit.
 */
final class PrincipalAxis {
  private static final int SQUARINGS = 6;

  final double value;
  final double[] direction = new double[AXES];

  PrincipalAxis(double[][] matrix, Shape shape) {
    // Raising the diagonal makes the highest eigenvalue also the largest in size.
    double lift = 1.05 * norm(matrix);
    double[][] power = new double[AXES][AXES];
    for (int a = 0; a < AXES; a++) {
      for (int b = 0; b < AXES; b++) {
        boolean spanned = shape.length(a) > 1 && shape.length(b) > 1;
        power[a][b] = spanned ? matrix[a][b] / lift + (a == b ? 1 : 0) : 0;
      }
    }
    for (int i = 0; i < SQUARINGS; i++) {
      double[][] squared = new double[AXES][AXES];
      for (int a = 0; a < AXES; a++) {
        for (int b = 0; b < AXES; b++) {
          squared[a][b] = Cholesky.dot(power[a], power[b]);
        }
      }
      power = squared;
    }
    int best = 0;
    for (int a = 1; a < AXES; a++) {
      best = power[a][a] > power[best][best] ? a : best;
    }
    double[] column = power[best];
    double length = Math.sqrt(Cholesky.dot(column, column)) + Double.MIN_NORMAL;
    Arrays.setAll(direction, axis -> column[axis] / length);
    double sum = 0;
    for (int a = 0; a < AXES; a++) {
      sum += direction[a] * Cholesky.dot(matrix[a], direction);
    }
    value = sum;
  }

  private static double norm(double[][] matrix) {
    double sum = 0;
    for (double[] row : matrix) {
      sum += Cholesky.dot(row, row);
    }
    return Math.sqrt(sum) + Double.MIN_NORMAL;
  }
}
