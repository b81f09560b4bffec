import java.awt.*;
import java.nio.file.*;
import javax.swing.*;

/** A contact form in Swing. Save writes the form's own data to the file that is named on the command line. */
public class Contact {
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> show(Path.of(args[0])));
    }

    private static void show(Path file) {
        JTextField name = new JTextField(18), town = new JTextField("Paris", 18), number = new JTextField("1042", 18);
        number.setEditable(false);
        JCheckBox member = new JCheckBox("Member");
        JLabel status = new JLabel("Not saved yet");
        JButton save = new JButton("Save"), clear = new JButton("Clear");
        save.addActionListener(event -> {
            try {
                Files.writeString(file, "name=" + name.getText() + "\ntown=" + town.getText() + "\nmember=" + member.isSelected() + "\n");
                status.setText("Contact stored");
            } catch (java.io.IOException error) {
                status.setText(error.toString());
            }
        });
        clear.addActionListener(event -> name.setText(""));

        JPanel form = new JPanel(new GridLayout(0, 2, 8, 8));
        form.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
        for (Component part : new Component[] {
            new JLabel("Full name"), name, new JLabel("Town"), town, new JLabel("Number"), number, member, status, save, clear,
        }) {
            // Without Arial, Java takes whichever font it finds first. This one has Arial's shapes.
            part.setFont(new Font("Liberation Sans", part.getFont().getStyle(), part.getFont().getSize()));
            form.add(part);
        }
        JFrame frame = new JFrame("Swing contact");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.add(form);
        frame.pack();
        frame.setLocation(60, 60);
        frame.setVisible(true);
    }
}
