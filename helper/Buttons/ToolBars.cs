using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// What a standard toolbar tells by message, and UI Automation may not: that an ordinary button is kept pressed, and which
    /// command a button without text or tooltip runs.
    /// </summary>
    internal sealed class ToolBars
    {
        private const uint TB_GETSTATE = 0x412;
        private const uint TB_GETBUTTON = 0x417;
        private const uint TB_COMMANDTOINDEX = 0x419;
        private const uint TB_HITTEST = 0x445;
        private const int TBSTATE_CHECKED = 0x1;
        private const int TBSTATE_INDETERMINATE = 0x10;
        private const int MaxKnown = 64;
        private readonly Dictionary<Window, Layout> known = new Dictionary<Window, Layout>();

        public void Fill(Node node)
        {
            var bar = new Window(node.hwnd);
            if (node.type != UiaControlType.ToolBar || node.hwnd == 0 || ControlClass.BaseName(bar) != "toolbarwindow32") return;
            List<Node> parts = node.Children.Where(part => part.hwnd == 0 && part.bounds != null && part.type != UiaControlType.Separator).ToList();
            Layout layout = parts.Count == 0 ? null : LayoutOf(bar, parts);
            if (layout == null) return;
            foreach (Button button in layout.Buttons)
            {
                Node part = parts[button.Part];
                part.name = part.name ?? button.Name;
                int state = bar.Send(TB_GETSTATE, button.Command);
                if (state < 0 || part.states.Contains("checked") || part.states.Contains("selected")) continue;
                bool mixed = (state & TBSTATE_INDETERMINATE) != 0;
                part.AddState("mixed", mixed && !part.states.Contains("mixed"));
                part.AddState("checked", !mixed && (state & TBSTATE_CHECKED) != 0);
            }
        }

        /// <summary>Reading it takes a buffer in the app, so it is kept for as long as each command stays in its place.</summary>
        private Layout LayoutOf(Window bar, List<Node> parts)
        {
            Point corner = bar.OuterBounds.Location;
            string shape = string.Join(" ", parts.Select(part => (part.bounds.x - corner.X) + "," + (part.bounds.y - corner.Y)));
            Layout layout;
            lock (known) known.TryGetValue(bar, out layout);
            if (layout != null && layout.Shape == shape && layout.Buttons.All(button => bar.Send(TB_COMMANDTOINDEX, button.Command) == button.Index)) return layout;
            using (RemoteBuffer buffer = RemoteBuffer.For(bar))
            {
                if (buffer == null) return null;
                layout = new Layout { Shape = shape, Buttons = parts.Select((part, position) => Identify(bar, buffer, part, position)).Where(button => button != null).ToList() };
            }
            Name(bar, layout.Buttons.Where(button => parts[button.Part].name == null).ToList());
            lock (known)
            {
                if (known.Count >= MaxKnown) known.Clear();
                return known[bar] = layout;
            }
        }

        /// <summary>Null for a separator, and for a button that shares its command with an earlier one.</summary>
        private static Button Identify(Window bar, RemoteBuffer buffer, Node part, int position)
        {
            Point middle = DpiScale.ToClient(bar, new Point(part.bounds.x + (part.bounds.width / 2), part.bounds.y + (part.bounds.height / 2)));
            int index = buffer.Send(TB_HITTEST, 0, new[] { middle.X, middle.Y });
            // TBBUTTON begins with the bitmap and the command, in apps of either width.
            var details = new int[8];
            if (index < 0 || buffer.Send(TB_GETBUTTON, index, details) == 0 || bar.Send(TB_COMMANDTOINDEX, details[1]) != index) return null;
            return new Button { Part = position, Index = index, Command = details[1] };
        }

        /// <summary>A dialog, or a toolbar whose commands the program mostly does not know, may number its commands for itself.</summary>
        private static void Name(Window bar, List<Button> nameless)
        {
            if (nameless.Count == 0 || ControlClass.IsWinForms(bar) || bar.Root.ClassName == "#32770") return;
            Dictionary<int, string> names = CommandNames.Read(Processes.Describe(bar.ProcessId).path);
            List<Button> named = nameless.Where(button => names.ContainsKey(button.Command)).ToList();
            if (named.Count * 2 < nameless.Count) return;
            foreach (Button button in named) button.Name = names[button.Command];
        }

        private sealed class Layout
        {
            public string Shape;
            public List<Button> Buttons;
        }

        private sealed class Button
        {
            /// <summary>Its position among the nodes, and among the toolbar's own buttons.</summary>
            public int Part;
            public int Index;
            public int Command;
            public string Name;
        }
    }
}
