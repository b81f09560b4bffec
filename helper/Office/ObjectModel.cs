using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// The object model behind one document window of Office, for the length of a request. It can only get properties:
    /// a write would empty the app's Undo list, and a method could do anything.
    /// </summary>
    internal sealed class ObjectModel : IDisposable
    {
        private const int RPC_E_CALL_REJECTED = unchecked((int)0x80010001);
        private const int RPC_E_SERVERCALL_RETRYLATER = unchecked((int)0x8001010A);
        private const int VBA_E_IGNORE = unchecked((int)0x800AC472);
        private const int RetryMs = 40;
        private static readonly Guid DispatchId = new Guid("00020400-0000-0000-c000-000000000046");

        /// <summary>VBA's own locale. Excel refuses one for which it has no language pack.</summary>
        private static readonly CultureInfo Locale = CultureInfo.GetCultureInfo("en-US");
        private readonly List<object> held = new List<object>();
        private readonly Window document;
        private readonly Action explainRefusal;
        private readonly Call call;
        private readonly int giveUpAtMs;

        /// <param name="explainRefusal">Throws if the app is in a state that waiting will not end.</param>
        public ObjectModel(Window document, Action explainRefusal, Call call)
        {
            this.document = document;
            this.explainRefusal = explainRefusal;
            this.call = call;
            giveUpAtMs = call.RemainingMs / 2;
        }

        /// <summary>The app's Window object, or null where it gives none.</summary>
        public object OpenWindow()
        {
            document.RequireResponse();
            for (; ; )
            {
                Guid id = DispatchId;
                object window;
                int result = Oleacc.NativeObjectFromWindow(document.Handle, Oleacc.OBJID_NATIVEOM, ref id, out window);
                if (!IsRefusal(result)) return result < 0 ? null : Hold(window);
                AwaitRetry();
            }
        }

        public object Get(object owner, string property, params object[] arguments)
        {
            for (; ; )
            {
                call.ThrowIfCancelled();
                try
                {
                    return Hold(owner.GetType().InvokeMember(property, BindingFlags.GetProperty, null, owner, arguments, Locale));
                }
                catch (Exception error)
                {
                    Exception cause = error.GetBaseException();
                    if (!IsRefusal(cause.HResult)) throw HelperException.From(cause);
                }
                AwaitRetry();
            }
        }

        /// <summary>Null for a property that this object lacks or withholds.</summary>
        public object TryGet(object owner, string property, params object[] arguments)
        {
            try
            {
                return owner == null ? null : Get(owner, property, arguments);
            }
            catch (HelperException error)
            {
                if (error.Code == ErrorCode.Internal || error.Code == ErrorCode.PatternUnavailable) return null;
                throw;
            }
        }

        /// <summary>An object that is still held keeps the app's process alive after the user has closed it.</summary>
        public void Dispose()
        {
            foreach (object item in held) Marshal.ReleaseComObject(item);
        }

        private static bool IsRefusal(int result)
        {
            return result == RPC_E_CALL_REJECTED || result == RPC_E_SERVERCALL_RETRYLATER || result == VBA_E_IGNORE;
        }

        /// <summary>The workers' apartment can have no message filter, which would otherwise do this.</summary>
        private void AwaitRetry()
        {
            if (!document.Root.Enabled) throw new HelperException(ErrorCode.ModalBlocked, "a dialog has opened over {0}", document.Root);
            explainRefusal();
            if (call.RemainingMs <= giveUpAtMs) throw new HelperException(ErrorCode.Timeout, "{0} is busy, or a cell in it is being edited", document.Root);
            call.Pause(RetryMs);
        }

        private object Hold(object value)
        {
            if (value != null && Marshal.IsComObject(value)) held.Add(value);
            return value;
        }
    }
}
