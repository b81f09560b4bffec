using System;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>One question to the user, in a window with a thread of its own. Anything may cancel it, and only RealAssent confirms it.</summary>
    internal sealed class Confirmation
    {
        public const string ClassName = "DshComputerConfirmation";
        private const int ActivationMs = 5000;
        private static readonly User32.WindowProc Procedure = Dispatch;
        private static readonly Lazy<ushort> WindowClass = new Lazy<ushort>(Register);

        [ThreadStatic]
        private static Confirmation ofThread;

        private readonly TaskCompletionSource<Window> shown = new TaskCompletionSource<Window>();
        private ConfirmationLayout layout;
        private RealAssent assent;
        private volatile bool confirmed;
        private volatile bool closed;

        public static Confirmation Open(ConfirmationArgs words)
        {
            var confirmation = new Confirmation();
            Threads.Start("confirmation", ApartmentState.STA, () => confirmation.Run(words));
            Window window = confirmation.shown.Task.GetAwaiter().GetResult();
            Threads.Start("confirmation's focus", ApartmentState.MTA, () => OfferKeyboard(window));
            return confirmation;
        }

        public ConfirmationState Read()
        {
            bool ended = closed;
            return new ConfirmationState { open = !ended, confirmed = ended && confirmed };
        }

        public void Close()
        {
            if (!closed) User32.PostMessageW(layout.Window.Handle, DialogApi.WM_CLOSE, IntPtr.Zero, IntPtr.Zero);
        }

        private static void OfferKeyboard(Window window)
        {
            try
            {
                Activation.Activate(window, new Call(0, ActivationMs));
            }
            catch (HelperException)
            {
                // It is topmost, so the mouse reaches it all the same.
            }
        }

        private static ushort Register()
        {
            var windowClass = new WNDCLASSW
            {
                lpfnWndProc = Marshal.GetFunctionPointerForDelegate(Procedure),
                hInstance = Kernel32.GetModuleHandleW(null),
                hCursor = DialogApi.LoadCursorW(IntPtr.Zero, new IntPtr(DialogApi.IDC_ARROW)),
                hbrBackground = new IntPtr(DialogApi.COLOR_BTNFACE + 1),
                lpszClassName = ClassName,
            };
            return User32.RegisterClassW(ref windowClass);
        }

        private static IntPtr Dispatch(IntPtr hwnd, uint message, IntPtr wParam, IntPtr lParam)
        {
            if (ofThread != null) ofThread.Hear(message, wParam);
            return User32.DefWindowProcW(hwnd, message, wParam, lParam);
        }

        private void Run(ConfirmationArgs words)
        {
            try
            {
                if (WindowClass.Value == 0) throw new HelperException(ErrorCode.HelperBlocked, "Windows refused the confirmation's window");
                using (var controls = new ConfirmationLayout(ClassName, words))
                using (var hooks = new RealAssent(controls.Confirm, Confirm))
                {
                    layout = controls;
                    assent = hooks;
                    ofThread = this;
                    User32.SetWindowPos(layout.Window.Handle, User32.HWND_TOPMOST, 0, 0, 0, 0, User32.SWP_NOMOVE | User32.SWP_NOSIZE | DialogApi.SWP_SHOWWINDOW);
                    GiveTimeToRead();
                    shown.SetResult(layout.Window);
                    Pump();
                }
            }
            catch (Exception error)
            {
                shown.TrySetException(error);
            }
            closed = true;
        }

        private void Pump()
        {
            MSG next;
            while (User32.GetMessageW(out next, IntPtr.Zero, 0, 0) > 0)
            {
                long key = next.message == WindowMessage.WM_KEYDOWN ? next.wParam.ToInt64() : 0;
                if (key == DialogApi.VK_RETURN || key == DialogApi.VK_ESCAPE) Close();
                else User32.DispatchMessageW(ref next);
            }
        }

        private void Hear(uint message, IntPtr wParam)
        {
            if (message == DialogApi.WM_MOVE) GiveTimeToRead();
            else if (confirmed && (message == WindowMessage.WM_COMMAND || message == DialogApi.WM_TIMER)) Close();
            else if (message == DialogApi.WM_TIMER) DialogApi.EnableWindow(layout.Confirm.Handle, true);
            else if (message == DialogApi.WM_SETFOCUS) User32.SetFocus(layout.Cancel.Handle);
            else if (message == WindowMessage.WM_COMMAND && wParam.ToInt64() == DialogApi.IDCANCEL) Close();
            else if (message == DialogApi.WM_DESTROY) DialogApi.PostQuitMessage(0);
        }

        /// <summary>The grey button only shows what RealAssent enforces, and comes back a little after that.</summary>
        private void GiveTimeToRead()
        {
            const int SlackMs = 100;
            assent.StartOver();
            DialogApi.EnableWindow(layout.Confirm.Handle, false);
            DialogApi.SetTimer(layout.Window.Handle, new IntPtr(1), RealAssent.ReadingMs + SlackMs, IntPtr.Zero);
        }

        /// <summary>A hook hears input before it is delivered. The window stays for that click or key, so that the one beneath does not get it.</summary>
        private void Confirm()
        {
            const int DeliveryMs = 300;
            confirmed = true;
            DialogApi.SetTimer(layout.Window.Handle, new IntPtr(1), DeliveryMs, IntPtr.Zero);
        }
    }
}
