using System.Linq;
using System.Text.RegularExpressions;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Reads a window's standard controls through Win32 alone, for when UI Automation is blocked or missing.</summary>
    internal static class ControlTree
    {
        private const int ES_PASSWORD = 0x20;
        private const int ES_READONLY = 0x800;
        private const int BS_TYPEMASK = 0xF;

        public static Node Read(Window root, int maxNodes, Call call)
        {
            Node top = DescribeIfThere(root, null) ?? new Node();
            top.type = UiaControlType.Window;
            string label = null;
            foreach (Window control in root.Descendants().Where(child => child.Visible))
            {
                call.ThrowIfCancelled();
                if (top.Children.Count >= maxNodes)
                {
                    top.cut = true;
                    break;
                }
                if (ControlClass.Of(control.Parent) == ControlClass.ComboBox) continue;
                Node node = DescribeIfThere(control, label);
                if (node == null) continue;
                label = node.type == UiaControlType.Text ? node.name : null;
                top.Children.Add(node);
            }
            // What is left of a window that closed meanwhile is no reading of it.
            Window.Existing(root.Id);
            return top;
        }

        public static int ButtonType(Window button)
        {
            switch (button.Style & BS_TYPEMASK)
            {
                case 2: // BS_CHECKBOX
                case 3: // BS_AUTOCHECKBOX
                case 5: // BS_3STATE
                case 6: // BS_AUTO3STATE
                    return UiaControlType.CheckBox;
                case 4: // BS_RADIOBUTTON
                case 9: // BS_AUTORADIOBUTTON
                    return UiaControlType.RadioButton;
                case 7: // BS_GROUPBOX
                    return UiaControlType.Group;
                default:
                    return UiaControlType.Button;
            }
        }

        public static bool IsPassword(Window window)
        {
            return ControlClass.BaseName(window).Contains("edit") && (window.Style & ES_PASSWORD) != 0;
        }

        /// <summary>Null for one that is destroyed meanwhile, as all are when their window closes.</summary>
        private static Node DescribeIfThere(Window control, string label)
        {
            try
            {
                Node node = Describe(control, label);
                return control.Exists ? node : null;
            }
            catch (HelperException)
            {
                if (control.Exists) throw;
                return null;
            }
        }

        private static Node Describe(Window control, string label)
        {
            var node = new Node
            {
                // UI Automation gives windows this runtime id, so elements keep their indices across the two readers.
                key = "42." + control.Id,
                hwnd = control.Id,
                control = ControlClass.Of(control),
                framework = ControlClass.IsWinForms(control) ? "WinForm" : "Win32",
                bounds = Box.Of(control.OuterBounds),
                name = label,
            };
            node.AddState("disabled", !control.Enabled);
            node.AddState("focused", control.Focus == control && control.Root == Window.Foreground);
            switch (node.control)
            {
                case ControlClass.Button:
                    DescribeButton(control, node);
                    break;
                case ControlClass.Edit:
                    node.type = UiaControlType.Edit;
                    node.can.Add("value");
                    node.AddState("readonly", (control.Style & ES_READONLY) != 0);
                    if (IsPassword(control)) node.states.Add("password");
                    else node.SetValue(control.Text());
                    break;
                case ControlClass.ListBox:
                case ControlClass.ComboBox:
                    node.type = node.control == ControlClass.ListBox ? UiaControlType.List : UiaControlType.ComboBox;
                    new StringList(control).Fill(node);
                    break;
                default:
                    bool isLabel = ControlClass.BaseName(control) == "static";
                    node.type = isLabel ? UiaControlType.Text : UiaControlType.Pane;
                    // An unknown control's text may be a password, while its title is never one.
                    node.name = isLabel ? Caption(control) : IsPassword(control) ? null : control.Title;
                    break;
            }
            EditBox.Fill(control, node);
            return node;
        }

        private static void DescribeButton(Window button, Node node)
        {
            node.type = ButtonType(button);
            node.name = Caption(button);
            if (node.type == UiaControlType.Group) return;
            node.can.Add(node.type == UiaControlType.CheckBox ? "toggle" : node.type == UiaControlType.RadioButton ? "select" : "invoke");
            int check = node.type == UiaControlType.Button ? 0 : button.Send(WindowMessage.BM_GETCHECK);
            node.AddState(node.type == UiaControlType.RadioButton ? "selected" : "checked", check == 1);
            node.AddState("mixed", check == 2);
        }

        private static string Caption(Window control)
        {
            return Node.Shorten(Regex.Replace(control.Text(), "&(.)", "$1"));
        }
    }
}
