using System;
using System.ComponentModel;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Builds the confirmation's window, still hidden, in the middle of the monitor that the pointer is on.</summary>
    internal sealed class ConfirmationLayout : IDisposable
    {
        private const int Style = DialogApi.WS_POPUP | User32.WS_CAPTION | User32.WS_SYSMENU;
        private const int ExStyle = User32.WS_EX_TOPMOST | User32.WS_EX_APPWINDOW;
        private readonly int dpi;
        private readonly IntPtr font;

        public ConfirmationLayout(string className, ConfirmationArgs words)
        {
            POINT pointer;
            User32.GetCursorPos(out pointer);
            MonitorInfo monitor = Display.Monitors().OrderByDescending(each => each.bounds.ToRectangle().Contains(pointer.x, pointer.y)).First();
            dpi = monitor.dpi;
            using (Font system = SystemFonts.MessageBoxFont)
            using (var scaled = new Font(system.FontFamily, Scaled(15), GraphicsUnit.Pixel)) font = scaled.ToHfont();

            int margin = Scaled(20);
            var text = new Rectangle(margin, margin, Scaled(520), HeightOf(words.text, Scaled(520)));
            var cancel = new Rectangle(text.Right - Scaled(150), text.Bottom + margin, Scaled(150), Scaled(34));
            var confirm = new Rectangle(cancel.X - cancel.Width - (margin / 2), cancel.Y, cancel.Width, cancel.Height);
            var frame = new RECT { right = text.Right + margin, bottom = cancel.Bottom + margin };
            DialogApi.AdjustWindowRectEx(ref frame, Style, false, ExStyle);
            Size size = frame.ToRectangle().Size;
            Rectangle area = monitor.workArea.ToRectangle();
            if (size.Height > area.Height)
            {
                // What the user cannot see, they cannot agree to.
                Dispose();
                throw new HelperException(ErrorCode.InvalidArgument, "the question does not fit on the screen");
            }

            var bounds = new Rectangle(area.X + ((area.Width - size.Width) / 2), area.Y + ((area.Height - size.Height) / 2), size.Width, size.Height);
            Window = Create(ExStyle, className, words.title, Style, bounds, 0);
            AddControl("Static", words.text, DialogApi.SS_NOPREFIX | DialogApi.SS_EDITCONTROL, text, 0);
            Confirm = AddControl("Button", words.confirm, DialogApi.WS_DISABLED, confirm, DialogApi.IDYES);
            Cancel = AddControl("Button", words.cancel, DialogApi.BS_DEFPUSHBUTTON, cancel, DialogApi.IDCANCEL);
        }

        public Window Window { get; private set; }
        public Window Confirm { get; private set; }
        public Window Cancel { get; private set; }

        public void Dispose()
        {
            Gdi32.DeleteObject(font);
        }

        private int Scaled(int pixels)
        {
            return pixels * dpi / 96;
        }

        private int HeightOf(string text, int width)
        {
            const uint AsTheControlDraws = DialogApi.DT_WORDBREAK | DialogApi.DT_EXPANDTABS | DialogApi.DT_NOPREFIX | DialogApi.DT_EDITCONTROL;
            IntPtr dc = Gdi32.CreateCompatibleDC(IntPtr.Zero);
            Gdi32.SelectObject(dc, font);
            var box = new RECT { right = width };
            int height = DialogApi.DrawTextW(dc, text, text.Length, ref box, AsTheControlDraws | DialogApi.DT_CALCRECT);
            Gdi32.DeleteDC(dc);
            return height;
        }

        private Window AddControl(string className, string text, int style, Rectangle bounds, int id)
        {
            Window control = Create(0, className, text, style | DialogApi.WS_CHILD | DialogApi.WS_VISIBLE, bounds, id);
            IntPtr ignored;
            User32.SendMessageTimeoutW(control.Handle, DialogApi.WM_SETFONT, font, IntPtr.Zero, 0, WindowMessaging.AnswerMs, out ignored);
            return control;
        }

        private Window Create(int exStyle, string className, string text, int style, Rectangle bounds, int id)
        {
            IntPtr handle = User32.CreateWindowExW(exStyle, className, text, style, bounds.X, bounds.Y, bounds.Width, bounds.Height, Window.Handle, new IntPtr(id), Kernel32.GetModuleHandleW(null), IntPtr.Zero);
            if (handle == IntPtr.Zero) throw new Win32Exception();
            return new Window(handle);
        }
    }
}
