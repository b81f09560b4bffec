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
        [DataMember] public int value;
        [DataMember] public int start;
        [DataMember] public int end;
    }

    /// <summary>What is done to standard controls by message. Whatever can open a dialog is posted, so nothing here waits for one to close.</summary>
    internal static class ControlActions
    {
        private const int BN_CLICKED = 0;
        private const int KeyReleased = unchecked((int)0xC0000001);

        public static void Perform(ControlArgs args, Call call)
        {
            var control = new Window(args.hwnd);
            if (!control.Exists) throw new HelperException(ErrorCode.ElementUnavailable, "the control no longer exists");
            if (!control.Enabled) throw new HelperException(ErrorCode.Disabled, "the control is disabled");
            control.RequireResponse();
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
                case "focus":
                    PendingCalls.Run(control.Root, () => ControlFocus.Give(control), call);
                    break;
                case "selectAll":
                    control.Send(WindowMessage.EM_SETSEL, 0, -1);
                    break;
                case "selectText":
                    control.Send(WindowMessage.EM_SETSEL, args.start, args.end);
                    control.Send(WindowMessage.EM_SCROLLCARET);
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
    }
}
