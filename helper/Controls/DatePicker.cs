using System;
using System.Globalization;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Sets a date and time picker by its documented keys, since DTM_SETSYSTEMTIME tells the app nothing. As with a user's typing,
    /// the app also sees the values on the way.
    /// </summary>
    internal sealed class DatePicker
    {
        private const int GDT_VALID = 0;
        private const int VK_UP = 0x26;
        private const int VK_RIGHT = 0x27;
        private const int VK_DOWN = 0x28;
        private const int OneRepeat = 1;

        /// <summary>Three laps of a check box, a weekday, a date and a time: a day may fit only once its month and year are set.</summary>
        private const int MaxVisits = 27;
        private readonly Window picker;
        private readonly RemoteBuffer buffer;
        private readonly Call call;
        private DateText shown;

        private DatePicker(Window picker, RemoteBuffer buffer, Call call)
        {
            this.picker = picker;
            this.buffer = buffer;
            this.call = call;
        }

        private DateTime Present
        {
            get
            {
                DateTime? moment = Read(buffer);
                if (!moment.HasValue) throw new HelperException(ErrorCode.NotSettable, "the picker holds no date while its check box is off");
                return moment.Value;
            }
        }

        /// <summary>A date that names its month, which only the user's language explains, gets its ISO form as its value.</summary>
        public static void Fill(Window picker, Node node)
        {
            string text = picker.Text();
            node.SetValue(DateText.WithoutMarks(text));
            DateTime? moment;
            using (RemoteBuffer buffer = RemoteBuffer.For(picker)) moment = buffer == null ? null : Read(buffer);
            if (!moment.HasValue) return;
            node.moment = moment.Value.ToString("s", CultureInfo.InvariantCulture);
            var shown = new DateText(text, moment.Value);
            if (shown.NamesMonth && !shown.HasTime) node.value = moment.Value.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);
        }

        public static void Set(Window picker, string text, Call call)
        {
            var request = new DateRequest(text);
            using (RemoteBuffer buffer = RemoteBuffer.For(picker))
            {
                if (buffer == null) throw new HelperException(ErrorCode.NotSettable, "the picker's app does not let its date be read");
                new DatePicker(picker, buffer, call).Set(request);
            }
        }

        /// <summary>Null while the picker's check box is off.</summary>
        private static DateTime? Read(RemoteBuffer buffer)
        {
            // A SYSTEMTIME: year, month, weekday, day, hour, minute, second and millisecond, of 16 bits each.
            var pairs = new int[4];
            if (buffer.Send(WindowMessage.DTM_GETSYSTEMTIME, 0, pairs) != GDT_VALID || pairs[0] == 0) return null;
            return new DateTime(pairs[0] & 0xFFFF, pairs[0] >> 16, 1, pairs[2] & 0xFFFF, pairs[2] >> 16, pairs[3] & 0xFFFF).AddDays((pairs[1] >> 16) - 1);
        }

        private static int Opposite(int arrow)
        {
            return arrow == VK_UP ? VK_DOWN : VK_UP;
        }

        private void Set(DateRequest request)
        {
            DateTime original = Present;
            shown = new DateText(picker.Text(), original);
            string missing = request.MissingFrom(shown);
            if (missing != null) throw new HelperException(ErrorCode.NotSettable, "the picker does not show " + missing);
            if (picker.Focus != picker) throw new HelperException(ErrorCode.NotSettable, "the picker takes keys only while it has the focus");
            try
            {
                // A value outside the picker's range must not leave a mixture of the two behind.
                if (!Enter(request.AppliedTo(original, shown))) Enter(original);
            }
            catch (HelperException)
            {
                // The app's handler has opened a dialog, which the host will show.
                if (!picker.Exists || picker.Root.Enabled) throw;
            }
        }

        private bool Enter(DateTime wanted)
        {
            for (int visit = 0; visit < MaxVisits && Present != wanted; visit++)
            {
                SetCurrentField(wanted);
                Press(VK_RIGHT);
            }
            return Present == wanted;
        }

        /// <summary>No message tells which field is current, so this moves it by one and sees what changes.</summary>
        private void SetCurrentField(DateTime wanted)
        {
            DateTime before = Present;
            // Towards noon, so that neither the hour nor the half of the day has to wrap round.
            int nudge = before.Hour < 12 ? VK_UP : VK_DOWN;
            Press(nudge);
            // The picker's range may be in the way.
            if (Present == before) Press(nudge = Opposite(nudge));
            DateTime after = Present;
            // A new year or month can shorten the day too, so the largest part that moved is the field.
            if (after.Year != before.Year) Type(wanted, shown.HasCentury ? "yyyy" : "yy");
            else if (after.Month != before.Month) SetMonth(wanted);
            else if (after.Day != before.Day) Type(wanted, "dd");
            else if (Math.Abs(after.Hour - before.Hour) == 12) SetHalfOfDay(wanted, Opposite(nudge));
            else if (after.Hour != before.Hour) SetHour(wanted);
            else if (after.Minute != before.Minute) Type(wanted, "mm");
            else if (after.Second != before.Second) Type(wanted, "ss");
        }

        private void SetMonth(DateTime wanted)
        {
            if (!shown.NamesMonth)
            {
                Type(wanted, "MM");
                return;
            }
            // What digits do to a month's name is not documented.
            int steps = wanted.Month - Present.Month;
            for (int step = Math.Abs(steps); step > 0; step--) Press(steps > 0 ? VK_UP : VK_DOWN);
        }

        /// <summary>A field of twelve hours may not take 0 or 13 to 23, and leaves the half of the day to another field.</summary>
        private void SetHour(DateTime wanted)
        {
            Type(wanted, "HH");
            if (Present.Hour % 12 != wanted.Hour % 12) Type(wanted, "hh");
        }

        private void SetHalfOfDay(DateTime wanted, int otherHalf)
        {
            if (Present.Hour / 12 != wanted.Hour / 12) Press(otherHalf);
        }

        private void Type(DateTime date, string part)
        {
            foreach (char digit in date.ToString(part, CultureInfo.InvariantCulture)) Send(WindowMessage.WM_CHAR, digit);
        }

        private void Press(int key)
        {
            Send(WindowMessage.WM_KEYDOWN, key);
            Send(WindowMessage.WM_KEYUP, key);
        }

        private void Send(uint message, int code)
        {
            if (!picker.Root.Enabled) throw new HelperException(ErrorCode.Disabled, "a dialog has opened");
            call.BeforeSending();
            picker.Send(message, code, OneRepeat);
        }
    }
}
