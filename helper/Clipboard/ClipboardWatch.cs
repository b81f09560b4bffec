using System;
using System.ComponentModel;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Learns from Windows when the clipboard changes, so that nobody has to poll it. It never opens the clipboard.</summary>
    internal sealed class ClipboardWatch
    {
        private readonly uint notForMonitors = User32.RegisterClipboardFormatW("ExcludeClipboardContentFromMonitorProcessing");

        public ClipboardWatch()
        {
            var listener = new MessageWindow("DshComputerClipboardWatch", (message, wParam) =>
            {
                Action listeners = Changed;
                if (message == WindowMessage.WM_CLIPBOARDUPDATE && listeners != null) listeners();
            });
            if (!User32.AddClipboardFormatListener(listener.Window.Handle)) throw new Win32Exception();
        }

        public static event Action Changed;

        public UserState Read()
        {
            return new UserState
            {
                sequence = User32.GetClipboardSequenceNumber(),
                hasImage = ClipboardImage.Present && !User32.IsClipboardFormatAvailable(notForMonitors),
                stopped = UserStop.Holds,
            };
        }
    }
}
