using System;
using System.Collections.Generic;
using System.Text;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Our window on the clipboard. It can offer content without handing it over, and so learn when it is read.</summary>
    internal sealed class ClipboardOwner
    {
        public const string WindowClass = "DshComputerClipboard";
        private const int OpenMs = 1500;
        private readonly object opening = new object();
        private readonly MessageWindow window;
        private volatile byte[] offered;
        private volatile int reader;

        public ClipboardOwner()
        {
            window = new MessageWindow(WindowClass, (message, wParam) =>
            {
                byte[] data = offered;
                if (message != WindowMessage.WM_RENDERFORMAT || data == null) return;
                ClipboardData.Set((uint)wParam.ToInt64(), data);
                reader = new Window(User32.GetOpenClipboardWindow()).ProcessId;
                offered = null;
            });
        }

        public bool OfferTaken
        {
            get { return offered == null; }
        }

        /// <summary>The process that took the offer, or 0 if it opened the clipboard without a window.</summary>
        public int Reader
        {
            get { return reader; }
        }

        public bool IsOwner
        {
            get { return new Window(User32.GetClipboardOwner()) == window.Window; }
        }

        public ClipboardContent Read(Call call)
        {
            var content = new ClipboardContent();
            WhileOpen(call, () =>
            {
                if (ClipboardBackup.IsStored) throw new HelperException(ErrorCode.ClipboardBusy, "the clipboard is still borrowed for a paste");
                byte[] text = ClipboardData.Get(User32.CF_UNICODETEXT);
                content.text = text == null ? null : Encoding.Unicode.GetString(text).Split('\0')[0];
                content.files = ClipboardData.Files();
                content.hasImage = User32.IsClipboardFormatAvailable(User32.CF_DIB);
            });
            return content;
        }

        public void Write(ClipboardContent content, Call call)
        {
            KeyValuePair<uint, byte[]> data = ClipboardData.Encode(content);
            WhileOpen(call, () =>
            {
                call.BeforeSending();
                if (!User32.EmptyClipboard() || !ClipboardData.Set(data.Key, data.Value)) throw new HelperException(ErrorCode.ClipboardBusy, "Windows refused the clipboard's new content");
            });
        }

        /// <summary>The caller has the clipboard open, and has emptied it.</summary>
        public void Offer(ClipboardContent content)
        {
            KeyValuePair<uint, byte[]> data = ClipboardData.Encode(content);
            offered = data.Value;
            User32.SetClipboardData(data.Key, IntPtr.Zero);
            ClipboardData.KeepOutOfHistory();
        }

        /// <summary>Only one window can have the clipboard open, and others often do for a moment.</summary>
        public void WhileOpen(Call call, Action action)
        {
            // Windows would let a second thread of ours open it with the same window.
            lock (opening)
            {
                if (!call.WaitUntil(() => User32.OpenClipboard(window.Window.Handle), OpenMs))
                {
                    throw new HelperException(ErrorCode.ClipboardBusy, "another program is holding the clipboard open");
                }
                try
                {
                    action();
                }
                finally
                {
                    User32.CloseClipboard();
                }
            }
        }
    }
}
