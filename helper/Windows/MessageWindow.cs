using System;
using System.ComponentModel;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A window of our own, with an STA thread that pumps its messages until the process ends.</summary>
    internal sealed class MessageWindow
    {
        /// <param name="popupStyles">The extended styles of a frameless window that can be shown. Without any, it is only for messages.</param>
        public MessageWindow(string className, Action<uint, IntPtr> onMessage, int popupStyles = 0)
        {
            var created = new TaskCompletionSource<IntPtr>();
            Threads.Start(className, ApartmentState.STA, () =>
            {
                User32.WindowProc procedure = (hwnd, message, wParam, lParam) =>
                {
                    onMessage(message, wParam);
                    return message == DialogApi.WM_CLOSE ? IntPtr.Zero : User32.DefWindowProcW(hwnd, message, wParam, lParam);
                };
                IntPtr handle = Create(className, procedure, popupStyles);
                if (handle == IntPtr.Zero) created.SetException(new Win32Exception());
                else created.SetResult(handle);
                MSG next;
                while (handle != IntPtr.Zero && User32.GetMessageW(out next, IntPtr.Zero, 0, 0) > 0) User32.DispatchMessageW(ref next);
                GC.KeepAlive(procedure);
            });
            Window = new Window(created.Task.GetAwaiter().GetResult());
        }

        public Window Window { get; private set; }

        private static IntPtr Create(string className, User32.WindowProc procedure, int popupStyles)
        {
            bool isPopup = popupStyles != 0;
            var windowClass = new WNDCLASSW
            {
                lpfnWndProc = Marshal.GetFunctionPointerForDelegate(procedure),
                hInstance = Kernel32.GetModuleHandleW(null),
                lpszClassName = className,
            };
            if (User32.RegisterClassW(ref windowClass) == 0) return IntPtr.Zero;
            return User32.CreateWindowExW(popupStyles, className, "", isPopup ? DialogApi.WS_POPUP : 0, 0, 0, 0, 0, isPopup ? IntPtr.Zero : User32.HWND_MESSAGE, IntPtr.Zero, windowClass.hInstance, IntPtr.Zero);
        }
    }
}
