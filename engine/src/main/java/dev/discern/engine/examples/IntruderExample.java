package dev.discern.engine.examples;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Position;
import dev.discern.engine.model.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The paper's first experiment, on a map of our own. A person drifts across a grid to a park of two by two cells.
 * There, anyone takes each step that stays with probability 0.35 and each that leaves with 0.15, except an intruder
 * under surveillance, for whom the two are swapped.
 */
public final class IntruderExample {
    public static final int PAPER_SIZE = 8;

    private static final int MAX_SIZE = 2000;
    private static final double STAY = 0.35;
    private static final double LEAVE = 0.15;
    private static final int NEARER_WEIGHT = 3;

    private record Cell(int row, int column) {
        String name() {
            return "r" + row + "c" + column;
        }
    }

    private final int size;
    private final int parkCorner;
    private final MultiMdpBuilder builder = new MultiMdpBuilder();

    private IntruderExample(int size) {
        this.size = size;
        parkCorner = size - 3;
    }

    public static Model model() {
        return model(PAPER_SIZE);
    }

    /** The example on a grid of {@code size} by {@code size} cells. */
    public static Model model(int size) {
        if (size < 5 || size > MAX_SIZE) {
            throw new BadInputException("the grid's size must be from 5 to " + MAX_SIZE);
        }
        return new IntruderExample(size).build();
    }

    private Model build() {
        builder.candidates().add("normal");
        builder.candidates().add("intruder");
        Map<String, Position> positions = new LinkedHashMap<>();
        List<String> park = new ArrayList<>();
        for (int index = 0; index < size * size; index++) {
            Cell cell = new Cell(index / size, index % size);
            if (isOpen(cell)) {
                positions.put(cell.name(), new Position(cell.column(), cell.row()));
                if (distance(cell) == 0) {
                    park.add(cell.name());
                    addPark(cell);
                } else {
                    addStreet(cell);
                }
            }
        }
        return new Model(
                builder.build(),
                Settings.builder()
                        .positions(positions)
                        .labels(Map.of("park", park))
                        .build());
    }

    private void addPark(Cell cell) {
        for (Cell next : neighbours(cell)) {
            boolean stays = distance(next) == 0;
            builder.add(MultiMdpBuilder.WILDCARD, cell.name(), "observe", next.name(), stays ? STAY : LEAVE);
            builder.add("normal", cell.name(), "surveil", next.name(), stays ? STAY : LEAVE);
            builder.add("intruder", cell.name(), "surveil", next.name(), stays ? LEAVE : STAY);
        }
    }

    private void addStreet(Cell cell) {
        List<Cell> neighbours = neighbours(cell);
        double total = neighbours.stream().mapToInt(next -> weight(cell, next)).sum();
        for (Cell next : neighbours) {
            builder.add(MultiMdpBuilder.WILDCARD, cell.name(), "observe", next.name(), weight(cell, next) / total);
        }
    }

    private int weight(Cell from, Cell to) {
        return distance(to) < distance(from) ? NEARER_WEIGHT : 1;
    }

    private List<Cell> neighbours(Cell cell) {
        int row = cell.row();
        int column = cell.column();
        List<Cell> all = List.of(
                new Cell(row + 1, column),
                new Cell(row - 1, column),
                new Cell(row, column + 1),
                new Cell(row, column - 1));
        return all.stream().filter(this::isOpen).toList();
    }

    /** Buildings of one by two cells stand in a regular pattern, clear of the border and the park. */
    private boolean isOpen(Cell cell) {
        int row = cell.row();
        int column = cell.column();
        boolean building = row % 3 == 2 && column % 4 >= 1 && column % 4 <= 2 && distance(cell) > 1;
        boolean border = row == 0 || column == 0 || row == size - 1 || column == size - 1;
        return row >= 0 && column >= 0 && row < size && column < size && (border || !building);
    }

    private int distance(Cell cell) {
        return gap(cell.row()) + gap(cell.column());
    }

    private int gap(int coordinate) {
        return Math.max(0, Math.max(parkCorner - coordinate, coordinate - parkCorner - 1));
    }
}
