using System.Drawing;

namespace DshComputer
{
    /// <summary>The components page of an NSIS installer draws its check boxes as state images, which UI Automation does not report.</summary>
    internal static class InstallerTree
    {
        private const string ControlId = "1032";
        private const int Unchecked = 1, Checked = 2, Mixed = 3, FixedUnchecked = 4, FixedChecked = 5;

        public static void AddCheckMarks(Node node)
        {
            if (node.automationId != ControlId || node.hwnd == 0 || ControlClass.BaseName(new Window(node.hwnd)) != "systreeview32")
            {
                node.Children.ForEach(AddCheckMarks);
                return;
            }

            using (ItemHitTest tree = ItemHitTest.For(new Window(node.hwnd)))
            {
                if (tree != null) node.Children.ForEach(item => Mark(item, tree));
            }
        }

        private static void Mark(Node item, ItemHitTest tree)
        {
            item.Children.ForEach(child => Mark(child, tree));
            if (item.bounds == null || item.can.Contains("toggle") || !item.can.Contains("select")) return;
            int image = tree.StateImageAt(new Point(item.bounds.x + 1, item.bounds.y + (item.bounds.height / 2)));
            if (image < Unchecked || image > FixedChecked) return;
            item.can.Add("toggle");
            item.AddState("checked", image == Checked || image == FixedChecked);
            item.AddState("mixed", image == Mixed);
            item.AddState("disabled", image >= FixedUnchecked && !item.states.Contains("disabled"));
        }
    }
}
