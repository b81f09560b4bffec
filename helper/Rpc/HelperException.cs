using System;
using System.ComponentModel;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    internal sealed class HelperException : Exception
    {
        /// <param name="windows">What {0} and {1} stand for in the message. The host names them, since it quotes titles.</param>
        public HelperException(string code, string message, params Window[] windows) : base(message)
        {
            Code = code;
            Windows = windows;
        }

        public string Code { get; private set; }
        public Window[] Windows { get; private set; }

        /// <summary>The HRESULT of the call that failed, or 0.</summary>
        public int Result { get; set; }
        public int Win32Error { get; set; }

        /// <summary>The window or control that is in the way.</summary>
        public Window Cover { get; set; }

        /// <summary>What was aimed at moved, or was covered, as the pointer arrived.</summary>
        public bool Moved { get; set; }

        /// <summary>"host", "stopKey" or "mouse".</summary>
        public string StoppedBy { get; set; }

        public static HelperException From(Exception error)
        {
            var known = error as HelperException;
            if (known != null) return known;
            HelperException failure = Translate(error);
            var win32 = error as Win32Exception;
            if (win32 == null) failure.Result = error.HResult;
            else failure.Win32Error = win32.NativeErrorCode;
            return failure;
        }

        /// <summary>The one place where HRESULTs become codes. .NET maps each to a different exception type.</summary>
        private static HelperException Translate(Exception error)
        {
            if (error is SerializationException) return new HelperException(ErrorCode.InvalidArgument, error.Message);
            switch (error.HResult)
            {
                case UiaError.ElementNotAvailable:
                case ComError.RPC_E_DISCONNECTED:
                case ComError.RPC_S_SERVER_UNAVAILABLE:
                case ComError.RPC_S_CALL_FAILED:
                case ComError.RPC_S_CALL_FAILED_DNE:
                case ComError.RPC_E_SERVER_DIED:
                case ComError.RPC_E_SERVER_DIED_DNE:
                case ComError.CO_E_OBJNOTCONNECTED:
                    return new HelperException(ErrorCode.ElementUnavailable, "the element no longer exists");
                case UiaError.ElementNotEnabled:
                    return new HelperException(ErrorCode.Disabled, "the element is disabled");
                case UiaError.Timeout:
                    return new HelperException(ErrorCode.Timeout, "the app did not answer UI Automation in time");
                case UiaError.NotSupported:
                case UiaError.InvalidOperation:
                case ComError.E_NOTIMPL:
                    return new HelperException(ErrorCode.PatternUnavailable, "the element refused the operation " + Detail(error));
                default:
                    return new HelperException(ErrorCode.Internal, error.GetType().Name + " " + Detail(error));
            }
        }

        private static string Detail(Exception error)
        {
            return "(0x" + error.HResult.ToString("X8", null) + ": " + error.Message + ")";
        }
    }
}
