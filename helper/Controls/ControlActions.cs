using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class ControlArgs
    {
        [DataMember] public int hwnd;
        [DataMember] public string op;
        [DataMember] public string text;
        [DataMember] public int row;
        [DataMember] public int value;
        [DataMember] public int start;
        [DataMember] public int end;
        [DataMember] public int x;
        [DataMember] public int y;
    }

    /// <summary>
    /// Operates standard controls by message. The app's own handlers run, and since whatever can open a dialog is posted,
    /// nothing here waits for one to close.
    /// </summary>
    internal static class ControlActions
    {
        private const int BN_CLICKED = 0;
        private const int MK_LBUTTON = 1;
        private const int VK_LEFT = 0x25;
        private const int VK_RIGHT = 0x27;
        private const int KeyReleased = unchecked((int)0xC0000001);

        public static void Perform(ControlArgs args, Call call)
        {
            var control = new Window(args.hwnd);
            if (!control.Exists) throw new HelperException(ErrorCode.ElementUnavailable, "the control no longer exists");
            if (!control.Enabled) throw new HelperException(ErrorCode.Disabled, "the control is disabled");
            control.RequireResponse();
            if (args.op == "selectRow")
            {
                new StringList(control).Select(args.row, args.text, call);
                return;
            }
            if (args.op == "setDate")
            {
                DatePicker.Set(control, args.text, call);
                return;
            }
            call.BeforeSending();
            switch (args.op)
            {
                case "press":
                    Press(control);
                    break;
                case "click":
                    Click(control, new POINT(args.x, args.y));
                    break;
                case "replaceText":
                    ReplaceText(control, args.text);
                    break;
                case "focus":
                    PendingCalls.Run(control.Root, () => ControlFocus.Give(control), call);
                    break;
                case "selectAll":
                    control.Send(WindowMessage.EM_SETSEL, 0, -1);
                    break;
                case "openItem":
                case "closeItem":
                    PressKey(control, args.op == "openItem" ? VK_RIGHT : VK_LEFT);
                    break;
                case "commit":
                    Commit(control);
                    break;
                case "selectText":
                    control.Send(WindowMessage.EM_SETSEL, args.start, args.end);
                    control.Send(WindowMessage.EM_SCROLLCARET);
                    break;
                case "openList":
                case "closeList":
                    control.Post(WindowMessage.CB_SHOWDROPDOWN, args.op == "openList" ? 1 : 0);
                    break;
                case "slide":
                    new Trackbar(control).Set(args.value, call);
                    break;
                default:
                    throw new HelperException(ErrorCode.InvalidArgument, "unknown control op " + args.op);
            }
        }

        public static void NotifyParent(Window control, int notification)
        {
            control.Parent.Post(WindowMessage.WM_COMMAND, WindowMessaging.Pack(User32.GetDlgCtrlID(control.Handle), notification), control.Id);
        }

        public static void PressKey(Window control, int key)
        {
            control.Post(WindowMessage.WM_KEYDOWN, key, 1);
            control.Post(WindowMessage.WM_KEYUP, key, KeyReleased);
        }

        private static void Press(Window button)
        {
            // BM_CLICK may fail in a dialog that is not active, and all that a push button does is tell its parent.
            if (!ControlClass.IsWinForms(button) && ControlTree.ButtonType(button) == UiaControlType.Button) NotifyParent(button, BN_CLICKED);
            else button.Post(WindowMessage.BM_CLICK);
        }

        private static void Click(Window control, POINT point)
        {
            // Windows rescales the position in a mouse message for a receiver with another DPI awareness.
            User32.ScreenToClient(control.Handle, ref point);
            int position = WindowMessaging.Pack(point.x, point.y);
            control.Post(WindowMessage.WM_MOUSEMOVE, 0, position);
            control.Post(WindowMessage.WM_LBUTTONDOWN, MK_LBUTTON, position);
            control.Post(WindowMessage.WM_LBUTTONUP, 0, position);
        }

        /// <summary>
        /// Unlike WM_SETTEXT, this raises EN_CHANGE in a multi-line box, marks it modified and can be undone. Apps take a field's
        /// text over when the user leaves it, so it is told of a visit by the focus, which itself stays where it is.
        /// </summary>
        private static void ReplaceText(Window edit, string text)
        {
            Window focus = edit.Focus;
            bool visits = focus != edit && ControlClass.BaseName(edit.Parent) != ControlClass.ComboBox;
            if (visits) edit.Send(WindowMessage.WM_SETFOCUS);
            edit.Send(WindowMessage.EM_SETSEL, 0, -1);
            edit.Send(WindowMessage.EM_REPLACESEL, 1, (text + "\0").ToCharArray());
            if (!visits) return;
            edit.Post(WindowMessage.WM_KILLFOCUS);
            if (edit.Root.Contains(focus)) focus.Post(WindowMessage.WM_SETFOCUS);
        }

        /// <summary>A numeric box takes over what its edit holds when that loses the focus.</summary>
        private static void Commit(Window edit)
        {
            bool focused = edit.Focus == edit;
            edit.Send(WindowMessage.WM_KILLFOCUS);
            if (focused) edit.Send(WindowMessage.WM_SETFOCUS);
        }
    }
}
