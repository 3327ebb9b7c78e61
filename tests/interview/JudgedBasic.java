import java.util.List;
import java.util.Scanner;

/** Step 1 in Java, with the judge in place of its console. Compile it together with Basic.java. */
public final class JudgedBasic {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        in.nextLine();
        Game game = new Game(size, List.of(new Player("X", Mark.X), new Player("O", Mark.O)));

        while (in.hasNext()) {
            String word = in.next();
            if (word.equals("RESET")) {
                game.reset();
            } else {
                game.play(new Coord(Integer.parseInt(word), in.nextInt()));
            }
        }

        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                Mark mark = game.markAt(new Coord(row, col));
                System.out.print(mark == Mark.NONE ? "." : mark.name());
            }
            System.out.println();
        }
        System.out.println(switch (game.status()) {
            case IN_PROGRESS -> "In Progress";
            case WON -> "Winner: " + game.winner().orElseThrow().name();
            case DRAWN -> "Draw";
        });
    }
}
