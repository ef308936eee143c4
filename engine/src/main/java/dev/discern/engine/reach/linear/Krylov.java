package dev.discern.engine.reach.linear;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Van der Vorst's BiCGSTAB with a Gauss-Seidel sweep as its preconditioner, for chains so well connected that
 * elimination would fill the matrix. It promises nothing: whoever uses the result must check it.
 */
final class Krylov {
    private static final int RESTARTS = 6;
    private static final int STEPS = 400;
    private static final double REDUCTION = 1e-8;
    private static final double SETTLED = 16 * Chain.ROUNDOFF;
    private static final double USABLE = 1e-11;

    private final Chain chain;
    private final double[] residual;
    private final double[] shadow;
    private final double[] direction;
    private final double[] swept;
    private final double[] directionImage;
    private final double[] residualImage;

    Krylov(Chain chain) {
        this.chain = chain;
        int size = chain.size();
        residual = new double[size];
        shadow = new double[size];
        direction = new double[size];
        swept = new double[size];
        directionImage = new double[size];
        residualImage = new double[size];
    }

    /** Improves the guess in {@code x}. Returns whether each equation then holds to about eleven digits. */
    boolean solve(double[] x, BooleanSupplier outOfTime) {
        double worst = measure(x);
        for (int restart = 0; restart < RESTARTS && worst > SETTLED; restart++) {
            double[] correction = correction(Math.max(REDUCTION, SETTLED / 8 / worst), outOfTime);
            for (int state = 0; state < x.length; state++) {
                x[state] = Math.max(0, x[state] + correction[state]);
            }
            worst = measure(x);
        }
        return worst <= USABLE;
    }

    private double measure(double[] x) {
        double worst = 0;
        for (int state = 0; state < x.length; state++) {
            residual[state] = chain.gain()[state] - chain.outflow(state, x);
            worst = Math.max(worst, Math.abs(residual[state]) / (x[state] + Double.MIN_NORMAL));
        }
        return worst;
    }

    private double[] correction(double reduction, BooleanSupplier outOfTime) {
        double[] correction = new double[residual.length];
        for (int state = 0; state < shadow.length; state++) {
            // Dense, because a residual that lives on a few states soon becomes orthogonal to its successors.
            shadow[state] = 1 + ((state * 0x9E3779B9) >> 8) * 0x1p-23;
        }
        System.arraycopy(residual, 0, direction, 0, residual.length);
        double goal = dot(residual, residual) * reduction * reduction;
        double rho = dot(shadow, residual);
        for (int step = 0; step < STEPS && dot(residual, residual) > goal && !outOfTime.getAsBoolean(); step++) {
            apply(direction, directionImage);
            double alpha = rho / dot(shadow, directionImage);
            if (!advance(correction, alpha, directionImage)) {
                break;
            }
            apply(residual, residualImage);
            double omega = dot(residualImage, residual) / dot(residualImage, residualImage);
            if (!advance(correction, omega, residualImage)) {
                break;
            }
            double next = dot(shadow, residual);
            double beta = next / rho * alpha / omega;
            rho = next;
            for (int state = 0; state < direction.length; state++) {
                direction[state] = residual[state] + beta * (direction[state] - omega * directionImage[state]);
            }
        }
        return correction;
    }

    private void apply(double[] vector, double[] image) {
        Arrays.fill(swept, 0);
        for (int state = 0; state < swept.length; state++) {
            swept[state] = chain.step(state, vector[state], swept);
        }
        for (int state = 0; state < swept.length; state++) {
            image[state] = chain.outflow(state, swept);
        }
    }

    private boolean advance(double[] correction, double length, double[] image) {
        if (!Double.isFinite(length)) {
            return false;
        }
        for (int state = 0; state < correction.length; state++) {
            correction[state] += length * swept[state];
            residual[state] -= length * image[state];
        }
        return true;
    }

    private static double dot(double[] left, double[] right) {
        double sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += left[i] * right[i];
        }
        return sum;
    }
}
